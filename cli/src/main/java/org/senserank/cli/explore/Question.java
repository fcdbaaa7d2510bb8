package org.senserank.cli.explore;

import java.util.List;
import java.util.Map;
import org.senserank.input.InputException;

/**
 * All that the page may ask of a search.
 *
 * @param filters those of the senses that were chosen, outermost first
 * @param settings clustering parameters, and {@code qf}
 * @param page the page of results, from 1
 */
public record Question(String q, List<String> filters, Map<String, String> settings, int page) {
  private static final int LONGEST_QUERY = 1000;
  static final String TOO_LONG = "A query may have at most 1,000 characters.";
  static final String QUERY_FIELDS = "qf";

  public static Question of(String words) {
    return new Question(words, List.of(), Map.of(), 1);
  }

  static boolean isSetting(String name) {
    return name.equals(QUERY_FIELDS) || name.matches("clustering(\\.\\w+)+");
  }

  void check() {
    if (q.codePointCount(0, q.length()) > LONGEST_QUERY) {
      throw new InputException(TOO_LONG);
    }
    for (String name : settings.keySet()) {
      if (!isSetting(name)) {
        throw new InputException(name + " is not a setting of the explorer.");
      }
    }
  }
}
