package org.senserank.solr.facets;

import java.util.BitSet;
import java.util.List;

/** Writes the query that selects exactly some ids, whatever characters they hold. */
public final class IdFilter {
  /** The start of Unicode's private use area. */
  private static final int FIRST_SPARE_SEPARATOR = 0xE000;

  private IdFilter() {}

  public static String of(String field, List<String> ids) {
    return ids.stream().allMatch(Syntax::isPlain)
        ? "{!terms f=" + Syntax.localParam(field) + "}" + String.join(",", ids)
        : nested(field, ids);
  }

  /** The form that can stand inside a function. */
  static String nested(String field, List<String> ids) {
    String separator = separatorFor(ids);
    return "{!terms f="
        + Syntax.localParam(field)
        + " separator="
        + Syntax.localParam(separator)
        + " v="
        + Syntax.localParam(String.join(separator, ids))
        + "}";
  }

  /** The terms parser has no escapes of its own, so the separator must be in none of the ids. */
  private static String separatorFor(List<String> ids) {
    if (ids.stream().allMatch(Syntax::isPlain)) {
      return " "; // The shortest in a URL.
    }
    BitSet used = new BitSet();
    ids.forEach(id -> id.codePoints().forEach(used::set));
    return Character.toString(
        !used.get(',') ? ',' : !used.get('|') ? '|' : used.nextClearBit(FIRST_SPARE_SEPARATOR));
  }
}
