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
   */
  @SuppressWarnings("ArrayRecordComponent") // Thousands of counts a request, read once.
  record Counts(long documents, long[] frequencies) {}
}
