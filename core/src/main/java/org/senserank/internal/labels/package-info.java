/**
 * Names clusters with phrases from their own text. Internal: it may change in any release.
 *
 * <p>{@code KeyTerms} finds the terms that a cluster is about, {@code PhraseFinder} grows them into
 * phrases, {@code Wording} judges how those are written, and {@code Labeller} picks the few that
 * cover the cluster.
 */
package org.senserank.internal.labels;
