package org.senserank.internal.analysis;

import java.util.List;
import org.senserank.TermStatistics;

/**
 * Inverse document frequency over the rest of the collection. The results themselves are left out:
 * the words of a large sense are frequent in them, and would look like common words.
 */
public final class Rarity {
  private final float[] rarities;
  private final boolean informed;

  /**
   * Asks the collection about the words.
   *
   * @param holders for each word, how many of the results hold it
   */
  public Rarity(List<String> words, int[] holders, int results, TermStatistics statistics) {
    rarities = new float[words.size()];
    TermStatistics.Counts counts =
        (words.isEmpty() ? TermStatistics.NONE : statistics).count(words);
    informed = counts.documents() >= 2L * results;
    double documents = (double) Math.max(counts.documents(), results);
    double highest = Math.log((documents + 2) / 1.5);
    for (int word = 0; word < rarities.length; word++) {
      double elsewhere =
          Math.min(documents, Math.max(0, (double) counts.frequencies()[word] - holders[word]));
      float idf = (float) (Math.log((documents + 2) / (elsewhere + 1.5)) / highest);
      // Its 3/4 power, as plain idf lets one odd word outweigh a result's whole subject.
      rarities[word] = (float) Math.sqrt(idf * Math.sqrt(idf));
    }
  }

  /** Near 0 for a word that the whole collection uses, 1 for one that only the results do. */
  public float of(int word) {
    return rarities[word];
  }

  /** Whether the collection holds enough besides the results to show which words are common. */
  public boolean isInformed() {
    return informed;
  }
}
