package org.senserank.cli.output;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jline.utils.WCWidth;
import org.jspecify.annotations.Nullable;

/** Aligned columns under a header. A column that holds numbers is aligned to the right. */
public final class Table {
  private final List<String[]> rows = new ArrayList<>();
  private final boolean[] numeric;

  public Table(String... header) {
    this(List.of(header));
  }

  public Table(List<String> header) {
    numeric = new boolean[header.size()];
    row(header.toArray());
  }

  /**
   * Adds a row of one cell a column. A {@code double} gets four decimals, a {@link BigDecimal} its
   * own scale, and null or NaN a dash.
   */
  public Table row(@Nullable Object... cells) {
    if (cells.length != numeric.length) {
      throw new IllegalArgumentException(
          cells.length + " cells for " + numeric.length + " columns");
    }
    String[] row = new String[cells.length];
    for (int column = 0; column < cells.length; column++) {
      numeric[column] |= cells[column] instanceof Number;
      row[column] = Terminal.harmless(text(cells[column]));
    }
    rows.add(row);
    return this;
  }

  private static String text(@Nullable Object cell) {
    if (cell instanceof Double number) {
      return number.isNaN() ? "-" : String.format(Locale.ROOT, "%.4f", number);
    }
    return cell == null ? "-" : cell.toString();
  }

  void print(PrintWriter out) {
    int[] widths = new int[numeric.length];
    for (String[] row : rows) {
      Arrays.setAll(widths, column -> Math.max(widths[column], width(row[column])));
    }
    for (String[] row : rows) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < row.length; column++) {
        String padding = " ".repeat(widths[column] - width(row[column]));
        line.append(numeric[column] ? padding + row[column] : row[column] + padding).append("  ");
      }
      out.println(line.toString().stripTrailing());
    }
  }

  /** In terminal cells, of which a Chinese character takes two. */
  private static int width(String text) {
    return text.codePoints().map(WCWidth::wcwidth).sum();
  }
}
