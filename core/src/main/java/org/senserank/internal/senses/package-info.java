/**
 * From affinities to senses: a fitted model rates the pairs of an embedded sample, which are
 * merged, and the other results follow their neighbours. Internal: it may change in any release.
 */
package org.senserank.internal.senses;
