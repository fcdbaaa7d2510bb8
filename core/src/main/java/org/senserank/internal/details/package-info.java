/**
 * Chooses the result and the passage that stand for a sense. Internal: it may change in any
 * release.
 */
package org.senserank.internal.details;
