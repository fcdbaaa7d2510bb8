package org.senserank.graph.files;

import org.senserank.graph.Monitor;
import org.senserank.input.Row;

/** What becomes of a name that is no URL or host: it stops the run, or is counted. */
final class BadNames {
  private final boolean skip;
  private long count;
  private String first = "";

  BadNames(boolean skip) {
    this.skip = skip;
  }

  void found(Row row, String name) {
    if (name.isEmpty()) {
      throw row.error("a URL or host is missing");
    }
    if (!skip) {
      throw row.error(
          Rows.quoted(name)
              + " is not a URL or host; 'graph rank' and 'graph import' leave such"
              + " names out with --skip-bad-names");
    }
    if (count++ == 0) {
      first = row.file() + ", line " + row.line();
    }
  }

  void report(Monitor monitor) {
    if (count > 0) {
      monitor.note("Names left out as malformed: " + count + ". The first is in " + first + ".");
    }
  }
}
