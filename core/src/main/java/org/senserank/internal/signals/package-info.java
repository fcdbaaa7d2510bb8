/**
 * The evidence that two results share a sense. Internal: it may change in any release.
 *
 * <p>Each signal turns the {@link org.senserank.internal.analysis.Hits} into {@link
 * org.senserank.internal.signals.Features}, one row for each result. The affinity of two results is
 * the dot product of their rows, so a long list needs no matrix of all pairs.
 */
package org.senserank.internal.signals;
