package org.senserank.benchmarks.stress;

import org.senserank.benchmarks.report.Figures;
import org.senserank.benchmarks.report.Table;

/** What one part of the stress run found. */
public final class Checks {
  /** The heap of every server under stress. */
  static final String HEAP = "512m";

  private final Table table;
  private boolean passed = true;

  Checks(String title) {
    table = new Table(title, "Check | Seen | Outcome");
  }

  void add(String check, String seen, boolean met) {
    table.row(check, seen, Figures.verdict(met));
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
