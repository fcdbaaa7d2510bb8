package org.senserank.benchmarks.stress;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.senserank.benchmarks.report.Figures;

/** Counts attempts and their faults, from any number of threads. */
final class Tally {
  private static final int FAULTS_SHOWN = 5;

  /** Throws if the server fails, or if its answer is wrong. */
  interface Attempt {
    void run() throws IOException, InterruptedException;
  }

  private final Set<String> shown = new HashSet<>();
  private int attempts;
  private int faults;
  private int refusals;
  private int flagged;
  private double slowestSeconds;

  /** The description goes to standard error with a fault, to reproduce it by. */
  void attempt(Object description, Attempt attempt) throws InterruptedException {
    long start = System.nanoTime();
    try {
      attempt.run();
    } catch (IOException e) {
      fault(e.toString(), description);
    }
    count((System.nanoTime() - start) / 1e9);
  }

  /** Notes an attempt that Solr turned down in a documented way. */
  synchronized void refused() {
    refusals++;
  }

  /** Notes an answer that Solr flagged as partial. */
  synchronized void flagged() {
    flagged++;
  }

  synchronized int refusals() {
    return refusals;
  }

  synchronized double slowestSeconds() {
    return slowestSeconds;
  }

  private synchronized void count(double seconds) {
    attempts++;
    slowestSeconds = Math.max(slowestSeconds, seconds);
  }

  private synchronized void fault(String cause, Object description) {
    faults++;
    if (shown.size() < FAULTS_SHOWN && shown.add(cause)) {
      System.err.println("FAULT " + cause + "\n  in " + description);
    }
  }

  synchronized boolean isClean() {
    return attempts > flagged && faults == 0;
  }

  synchronized String summary() {
    return Figures.text(faults)
        + " of "
        + Figures.text(attempts)
        + " failed"
        + (refusals > 0 ? ", " + Figures.text(refusals) + " refused" : "")
        + (flagged > 0 ? ", " + Figures.text(flagged) + " flagged" : "")
        + "; slowest "
        + Figures.text(slowestSeconds)
        + " s";
  }
}
