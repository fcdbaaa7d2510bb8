package org.senserank.signals;

import java.util.List;
import org.senserank.TermStatistics;

/**
 * Inverse document frequency over the rest of the collection. The results themselves are left out:
 * the words of a large sense are frequent in them, and would look like common words.
 */
final class Rarity {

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
      float idf = (float) (Math.log(documents / (elsewhere + 1.5)) / highest);
      // Its 3/4 power, as plain idf lets one odd word outweigh a result's whole subject.
      rarities[word] = (float) Math.sqrt(idf * Math.sqrt(idf));
    }
    return rarities;
  }
}
