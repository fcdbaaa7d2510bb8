/**
 * The methods of Moreno and Dias, "PageRank-based Word Sense Induction within Web Search Results
 * Clustering" (JCDL 2014), as published: {@link org.senserank.internal.linkrank.Prsc}, {@link
 * org.senserank.internal.linkrank.PrSim} and their content baseline {@link
 * org.senserank.internal.linkrank.TextSc}.
 *
 * <p>Each maps plain arrays to a group number for each result, from 0, or -1 for a result about
 * which it knows nothing. There are exactly as many groups as were asked for, unless fewer results
 * can be told apart. Past 128 distinct results the spectral methods approximate, so that no matrix
 * grows with the square of the input.
 */
package org.senserank.internal.linkrank;
