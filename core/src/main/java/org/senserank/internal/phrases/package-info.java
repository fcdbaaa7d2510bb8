/**
 * Finds the phrases that several results hold, and says how the results write each one. Nothing
 * here judges a phrase: {@code labels} does. Internal: it may change in any release.
 */
package org.senserank.internal.phrases;
