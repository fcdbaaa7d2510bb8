package org.senserank.benchmarks.report;

import java.util.Arrays;
import java.util.stream.Collectors;

/** A Markdown table for standard output. Rows show on standard error as they are measured. */
public final class Table {
  private final StringBuilder markdown = new StringBuilder();
  private boolean empty = true;

  /** The header's cells are separated by bars. */
  public Table(String title, String header) {
    long columns = header.chars().filter(c -> c == '|').count() + 1;
    markdown.append("### ").append(title).append("\n\n| ").append(header).append(" |\n");
    markdown.append("|---".repeat((int) columns)).append("|\n");
  }

  public void row(Object... cells) {
    String row = Arrays.stream(cells).map(Figures::text).collect(Collectors.joining(" | "));
    markdown.append("| ").append(row).append(" |\n");
    empty = false;
    System.err.println("  " + row);
  }

  /** Prints nothing if there is no row. */
  public void print() {
    if (!empty) {
      System.out.println(markdown);
    }
  }
}
