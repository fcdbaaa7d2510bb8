package org.senserank;

import java.util.List;

/** How common words are in the whole collection that the results came from. */
@FunctionalInterface
public interface TermStatistics {
  /** For results that come with no collection. */
  TermStatistics NONE = words -> new Counts(0, new long[words.size()]);

  /**
   * Counts the documents that hold each word. Called at most once for a clustering, so it may cost
   * a round trip.
   *
   * @param words distinct words as the results write them: lower-cased, but not stemmed
   */
  Counts count(List<String> words);

  /**
   * An answer.
   *
   * @param documents the size of the collection
   * @param frequencies for each word, the documents that hold it in the field where it is most
   *     common; 0 if the collection cannot tell
   * @param titleFrequencies for each word, the documents that hold it in their title; all 0 if the
   *     collection has no titles. A word that is often in titles names a topic
   * @param occurrences for each word, how often it stands in the field of {@code frequencies}, as
   *     Lucene's {@code totalTermFreq}; 0 if the collection cannot tell. A word that its documents
   *     repeat names a topic too
   */
  @SuppressWarnings("ArrayRecordComponent") // Thousands of counts a request, read once.
  record Counts(long documents, long[] frequencies, long[] titleFrequencies, long[] occurrences) {
    /** Counts from a collection that knows only document frequencies. */
    public Counts(long documents, long[] frequencies) {
      this(documents, frequencies, new long[frequencies.length], new long[frequencies.length]);
    }
  }
}
