package org.senserank.signals;

import java.util.List;
import org.senserank.TermStatistics;

/**
 * Inverse document frequency over the rest of the collection. The results themselves are left out:
 * the words of a large sense are frequent in them, and would look like common words.
 */
final class Rarity {
  /** Plain idf lets two results that share one odd word outweigh their whole subject. */
  private static final double DAMPING = 0.7;

  private Rarity() {}

  /**
   * Each word's rarity, from 0 to 1. Without a collection all words are equally rare.
   *
   * @param holders for each word, how many of the results hold it
   */
  static float[] of(List<String> words, int[] holders, int results, TermStatistics statistics) {
    float[] rarities = new float[words.size()];
    if (words.isEmpty()) {
      return rarities;
    }
    TermStatistics.Counts counts = statistics.count(words);
    double documents = (double) Math.max(counts.documents(), results) + 2;
    double highest = Math.log(documents / 1.5);
    for (int word = 0; word < rarities.length; word++) {
      double elsewhere =
          Math.min(documents - 2, Math.max(0, (double) counts.frequencies()[word] - holders[word]));
      rarities[word] = (float) Math.pow(Math.log(documents / (elsewhere + 1.5)) / highest, DAMPING);
    }
    return rarities;
  }
}
