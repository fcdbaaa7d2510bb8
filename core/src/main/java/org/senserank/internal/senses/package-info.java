/**
 * From affinities to senses: a spectral embedding, merging, and a pass that moves misfits.
 * Internal: it may change in any release.
 */
package org.senserank.internal.senses;
