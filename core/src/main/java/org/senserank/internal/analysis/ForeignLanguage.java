package org.senserank.internal.analysis;

import java.util.Arrays;

/**
 * Tells from its stop words that a document is in another language than the list. Those words would
 * otherwise look rare, and join all the results of that language.
 */
final class ForeignLanguage {
  /** A capitalised word counts half, as it may be part of a name: "Los Angeles", "Cold War". */
  private static final float CAPITALISED = 0.5f;

  private static final float LEAST_STOP_WORDS = 1.5f;

  /** Running text in any language has more stop words than this. */
  private static final float LEAST_SHARE = 0.12f;

  private final float[] counts = new float[Long.SIZE];
  private final long[] firstStems = new long[Long.SIZE];
  private long listsSeenInTwoWords;

  /** Counts a word of the document that the list's own language does not stop. */
  void count(Word word, boolean capitalised) {
    for (long rest = word.stopLists(); rest != 0; rest -= Long.lowestOneBit(rest)) {
      int list = Long.numberOfTrailingZeros(rest);
      if (counts[list] == 0) {
        firstStems[list] = word.stem();
      } else if (firstStems[list] != word.stem()) {
        listsSeenInTwoWords |= Long.lowestOneBit(rest);
      }
      counts[list] += capitalised ? CAPITALISED : 1;
    }
  }

  /**
   * Ends a document.
   *
   * @return the bit of its language's {@linkplain StopWords#listsWith stop list}; 0 if not foreign
   */
  long stopList(int words, int ownStopWords) {
    float least = Math.max(LEAST_STOP_WORDS, LEAST_SHARE * (words + ownStopWords));
    long best = 0;
    float most = ownStopWords;
    for (long rest = listsSeenInTwoWords; rest != 0; rest -= Long.lowestOneBit(rest)) {
      float count = counts[Long.numberOfTrailingZeros(rest)];
      if (count >= least && count > most) {
        most = count;
        best = Long.lowestOneBit(rest);
      }
    }
    Arrays.fill(counts, 0);
    listsSeenInTwoWords = 0;
    return best;
  }
}
