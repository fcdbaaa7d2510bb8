package org.senserank.benchmarks.stress;

import java.io.IOException;
import org.senserank.benchmarks.report.Table;
import org.senserank.benchmarks.server.Server;

/** What one part of the stress run found. */
public final class Checks {
  /** The heap of every server under stress. */
  static final String HEAP = "512m";

  private final Table table;
  private boolean passed = true;

  Checks(String title) {
    table = new Table(title, "Check | Seen");
  }

  /** Restarts a server that the attempts killed, so that the next check has one. */
  static void reviveAfterFault(Server server, Tally tally, String description)
      throws IOException, InterruptedException {
    if (!tally.isClean() && server.diesWithin(2)) {
      boolean memory = server.console().contains("OutOfMemory");
      System.err.println("Solr died" + (memory ? ", out of memory, in " : " in ") + description);
      server.restart();
    }
  }

  void add(String check, String seen, boolean met) {
    table.row(check, met ? seen : "**FAILED**: " + seen);
    passed &= met;
  }

  void add(String check, Tally tally) {
    add(check, tally.summary(), tally.isClean());
  }

  public boolean passed() {
    return passed;
  }

  public void print() {
    table.print();
  }
}
