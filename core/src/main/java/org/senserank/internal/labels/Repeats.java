package org.senserank.internal.labels;

import com.google.common.base.Strings;
import java.util.Locale;

/** Tells labels that a reader takes for one. */
final class Repeats {
  /** Labels may differ in so many closing letters, as "spell checker" and "spell checking" do. */
  private static final int MAX_ENDING = 3;

  /** But only after so many that their last words share: "car" and "card" are two words. */
  private static final int MIN_STEM = 5;

  private Repeats() {}

  /** Whether one label only adds words to the other, or both only restate the query. */
  static boolean inWords(Candidate first, Candidate second) {
    int fewest = Math.min(first.terms().length, second.terms().length);
    return (fewest > 0 && sharedTerms(first, second) >= fewest)
        || (first.restatesQuery() && second.restatesQuery());
  }

  static int sharedTerms(Candidate first, Candidate second) {
    int shared = 0;
    for (int term : first.terms()) {
      for (int other : second.terms()) {
        shared += term == other ? 1 : 0;
      }
    }
    return shared;
  }

  /**
   * Whether two labels differ only in spaces or in an ending, or one is the other's initials. The
   * analyser makes different terms of such labels.
   */
  static boolean inSpelling(String first, String second) {
    if (Character.toLowerCase(first.charAt(0)) != Character.toLowerCase(second.charAt(0))) {
      return false;
    }
    String a = first.toLowerCase(Locale.ROOT).replace('-', ' ');
    String b = second.toLowerCase(Locale.ROOT).replace('-', ' ');
    return a.replace(" ", "").equals(b.replace(" ", ""))
        || differInEnding(a, b)
        || a.equals(initials(b))
        || b.equals(initials(a));
  }

  private static boolean differInEnding(String a, String b) {
    int shared = Strings.commonPrefix(a, b).length();
    int lastWord = Math.max(a.lastIndexOf(' '), b.lastIndexOf(' ')) + 1;
    return shared - lastWord >= MIN_STEM && Math.max(a.length(), b.length()) - shared <= MAX_ENDING;
  }

  private static String initials(String label) {
    StringBuilder initials = new StringBuilder();
    for (int at = 0; at < label.length(); at++) {
      if (at == 0 || label.charAt(at - 1) == ' ') {
        initials.append(label.charAt(at));
      }
    }
    return initials.toString();
  }
}
