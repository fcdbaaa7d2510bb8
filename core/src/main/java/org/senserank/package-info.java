/**
 * Turns search results into a list to click, or groups them by the sense in which they use the
 * query.
 *
 * <p>Make a {@link org.senserank.SearchResult} of each hit, and pass the list with {@link
 * org.senserank.Options} to {@link org.senserank.Algorithm#cluster}. This package is the public
 * API, together with {@link org.senserank.text.Language}; the packages below it are its stages.
 */
package org.senserank;
