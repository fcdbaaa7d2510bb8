package org.senserank.internal.analysis;

import java.util.List;

/**
 * How many of a collection's documents hold each of some words.
 *
 * @param documents the size of the collection; 0 if there is none
 */
@SuppressWarnings("ArrayRecordComponent") // Thousands of counts a request, read once.
public record DocFreqs(long documents, long[] counts) {
  /** A collection. Asking it may cost a round trip. */
  @FunctionalInterface
  public interface Source {
    DocFreqs of(List<String> words);
  }
}
