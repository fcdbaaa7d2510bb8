package org.senserank.graph.files;

import java.util.regex.Pattern;
import org.senserank.input.Row;

/** Ranks as tables spell them: with a decimal point or comma, and perhaps an exponent. */
final class RankValues {
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(?:\\d++[.,]?\\d*+|[.,]\\d++)(?:[eE][+-]?\\d++)?");
  private static final Pattern MAYBE_THOUSANDS = Pattern.compile("[1-9]\\d{0,2},\\d{3}");

  private RankValues() {}

  static boolean isNumber(String cell) {
    return NUMBER.matcher(cell).matches();
  }

  /** The rank in this cell: zero or more, and finite. */
  static float parse(Row row, int column) {
    String cell = row.get(column);
    if (!isNumber(cell)) {
      throw row.error(
          cell.isEmpty() ? "the rank is missing" : Rows.quoted(cell) + " is not a number");
    }
    if (cell.indexOf(',') >= 0 && MAYBE_THOUSANDS.matcher(cell).matches()) {
      throw row.error(
          "the comma in "
              + Rows.quoted(cell)
              + " may mark decimals or thousands; write it without");
    }
    double rank = Double.parseDouble(cell.replace(',', '.'));
    if (rank != 0 && !(rank >= Float.MIN_NORMAL && rank <= Float.MAX_VALUE)) {
      throw row.error(
          "the rank "
              + Rows.quoted(cell)
              + (rank < 0 ? " is negative" : " is outside 1e-37 to 1e38"));
    }
    return (float) rank;
  }
}
