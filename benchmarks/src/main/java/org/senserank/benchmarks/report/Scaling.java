package org.senserank.benchmarks.report;

import java.io.IOException;
import java.util.List;

/** The table of options and commands, each at a usual size and at ten times that. */
public final class Scaling {
  public static final String HEADER =
      "Option or command | Usual size | ms | Without the option | At ten times the size, ms"
          + " | Without the option";

  /** Milliseconds with an option, and without it. */
  public record Times(double with, double without) {
    /** Of a command, which has nothing to compare with. */
    public static Times alone(double millis) {
      return new Times(millis, Double.NaN);
    }
  }

  /** Work of a size that a factor sets. */
  public interface Work {
    Times at(int factor, double seconds) throws IOException, InterruptedException;
  }

  private Scaling() {}

  public static Row row(String key, String name, String usualSize, Work work) {
    return new Row(
        key,
        seconds -> {
          Times usual = work.at(1, seconds / 2);
          Times large = work.at(10, seconds / 2);
          return List.of(
              name, usualSize, usual.with(), usual.without(), large.with(), large.without());
        });
  }
}
