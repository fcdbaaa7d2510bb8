/**
 * The methods of Moreno and Dias, "PageRank-based Word Sense Induction within Web Search Results
 * Clustering" (JCDL 2014), as published: {@link org.senserank.papers.Prsc}, {@link
 * org.senserank.papers.PrSim} and their content baseline {@link org.senserank.papers.TextSc}.
 *
 * <p>Each maps plain arrays to a group number for each result, from 0, or -1 for a result about
 * which it knows nothing. Results that a method cannot tell apart stay together, and otherwise
 * there are exactly as many groups as were asked for. Past about a hundred distinct results the
 * spectral methods approximate, so that no matrix grows with the square of the input.
 */
package org.senserank.papers;
