/**
 * Turns titles, snippets and pages into sentences of numbered terms.
 *
 * <p>Pick a {@link org.senserank.internal.analysis.TextAnalyzer} and build a {@link
 * org.senserank.internal.analysis.Corpus}. The corpus remembers where each term was written, so
 * labels can quote the text and never a stem.
 */
package org.senserank.internal.analysis;
