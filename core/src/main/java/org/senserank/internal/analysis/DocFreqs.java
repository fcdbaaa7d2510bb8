package org.senserank.internal.analysis;

import java.util.List;

/**
 * How many of a collection's documents hold each of some words.
 *
 * @param documents the size of the collection; 0 if there is none
 * @param inTitles the documents that hold each word in their title
 * @param occurrences how often each word stands in the field of {@code counts}; 0 if unknown
 */
@SuppressWarnings("ArrayRecordComponent") // Thousands of counts a request, read once.
public record DocFreqs(long documents, long[] counts, long[] inTitles, long[] occurrences) {
  static final DocFreqs EMPTY = new DocFreqs(0, new long[0], new long[0], new long[0]);

  /** A collection. Asking it may cost a round trip. */
  @FunctionalInterface
  public interface Source {
    DocFreqs of(List<String> words);
  }
}
