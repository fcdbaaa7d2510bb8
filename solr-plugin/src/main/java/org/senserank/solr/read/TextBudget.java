package org.senserank.solr.read;

import java.util.List;

/** Bounds the text of one document. */
final class TextBudget {
  /** Less than this of each value would be too little to mean anything. */
  private static final int SHORTEST_SHARE = 20;

  private TextBudget() {}

  /**
   * The leading values, of at most so many characters in all. The longest are cut first, so that a
   * long body leaves the title whole wherever it stands.
   */
  static List<String> cut(List<String> values, int budget) {
    long total = 0;
    for (String value : values) {
      total += value.length();
    }
    if (total <= budget) {
      return values;
    }
    List<String> kept =
        values.subList(0, Math.min(values.size(), Math.max(1, budget / SHORTEST_SHARE)));
    int[] lengths = kept.stream().mapToInt(String::length).sorted().toArray();
    int left = budget;
    for (int i = 0; i < lengths.length; i++) {
      int share = left / (lengths.length - i);
      if (lengths[i] > share) {
        return kept.stream().map(value -> cutAtWord(value, share)).toList();
      }
      left -= lengths[i];
    }
    return kept;
  }

  /** The start of the text, never ending in half a character. */
  static String cut(String text, int length) {
    if (text.length() <= length) {
      return text;
    }
    return text.substring(
        0, Character.isHighSurrogate(text.charAt(length - 1)) ? length - 1 : length);
  }

  private static String cutAtWord(String text, int length) {
    if (text.length() <= length) {
      return text;
    }
    int space = text.lastIndexOf(' ', length);
    return cut(text, space > length / 2 ? space : length);
  }
}
