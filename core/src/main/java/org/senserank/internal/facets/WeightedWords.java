package org.senserank.internal.facets;

import java.util.Map;
import java.util.Set;

/**
 * The words of one sense.
 *
 * @param weights by the word as written, in lower case; best first
 * @param threshold the least sum of weights that can place a result in the sense
 */
public record WeightedWords(Map<String, Integer> weights, int threshold) {
  /** How far a result with these words is above the threshold. */
  public int margin(Set<String> words) {
    return words.stream().mapToInt(word -> weights.getOrDefault(word, 0)).sum() - threshold;
  }
}
