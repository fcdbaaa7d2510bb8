package org.senserank.solr.response;

import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;

/** Writes the filter query that selects exactly some ids, whatever characters they hold. */
public final class IdFilter {
  private static final String HARMLESS_PUNCTUATION = "-_.:/@";

  /** The start of Unicode's private use area. */
  private static final int FIRST_SPARE_SEPARATOR = 0xE000;

  private IdFilter() {}

  public static String of(String field, List<String> ids) {
    String parser = "{!terms f=" + (isPlain(field) ? field : quote(field));
    if (ids.stream().allMatch(IdFilter::isPlain)) {
      return parser + "}" + String.join(",", ids);
    }
    // The terms parser has no escapes of its own, so the separator must be in none of the ids.
    BitSet used = new BitSet();
    ids.forEach(id -> id.codePoints().forEach(used::set));
    String separator =
        Character.toString(
            !used.get(',') ? ',' : !used.get('|') ? '|' : used.nextClearBit(FIRST_SPARE_SEPARATOR));
    return parser
        + " separator="
        + quote(separator)
        + " v="
        + quote(String.join(separator, ids))
        + "}";
  }

  private static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!Character.isLetterOrDigit(c) && HARMLESS_PUNCTUATION.indexOf(c) < 0) {
        return false;
      }
    }
    return true;
  }

  /** A dollar sign is escaped too, as Solr expands macros before it parses anything. */
  private static String quote(String text) {
    StringBuilder quoted = new StringBuilder("'");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c == '\'' || c == '\\' || c == '$') {
        quoted.append("\\u").append(HexFormat.of().toHexDigits(c));
      } else {
        quoted.append(c);
      }
    }
    return quoted.append('\'').toString();
  }
}
