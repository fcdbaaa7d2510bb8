package org.senserank.benchmarks.server;

/** The moment at which a loop stops. */
public record Deadline(long nanoTime) {
  public static Deadline inSeconds(double seconds) {
    return new Deadline(System.nanoTime() + (long) (seconds * 1e9));
  }

  public boolean isAhead() {
    return System.nanoTime() - nanoTime < 0;
  }
}
