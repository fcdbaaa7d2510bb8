package org.senserank.cli.output;

import java.io.PrintWriter;
import java.time.Duration;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarConsumer;
import me.tongfei.progressbar.ProgressBarStyle;

/**
 * A progress bar with rate and time left. A terminal gets one line that redraws itself, a log gets
 * a line every ten seconds, and a short task prints nothing. Thread-safe.
 */
public final class Progress implements AutoCloseable {
  /** Set by the launcher: Java cannot tell whether standard error is a terminal. */
  private static final boolean TERMINAL = Boolean.getBoolean("senserank.terminal");

  private static final Duration INTERVAL = Duration.ofMillis(TERMINAL ? 500 : 10_000);
  private static final int COLUMNS = 79;

  private final ProgressBar bar;

  /** Starts a bar; a negative total is an unknown one. */
  public Progress(PrintWriter err, String task, long total) {
    this(err, task, total, "", 1);
  }

  /** Starts a bar that shows its counts in a larger unit, such as {@code " MB"} of a million. */
  public Progress(PrintWriter err, String task, long total, String unit, long unitSize) {
    bar =
        new ProgressBarBuilder()
            .setTaskName(Terminal.harmless(task))
            .setInitialMax(total)
            .setUnit(unit, unitSize)
            .showSpeed()
            .setStyle(ProgressBarStyle.ASCII)
            .setUpdateIntervalMillis((int) INTERVAL.toMillis())
            .continuousUpdate()
            .setConsumer(new Lines(err))
            .build();
  }

  public void step() {
    bar.step();
  }

  public void stepBy(long steps) {
    bar.stepBy(steps);
  }

  public void stepTo(long done) {
    bar.stepTo(done);
  }

  /** Changes the total, for a task that learns its size as it goes. */
  public void total(long total) {
    bar.maxHint(total);
  }

  @Override
  public void close() {
    bar.close();
  }

  private static final class Lines implements ProgressBarConsumer {
    private final PrintWriter err;
    private final long quietUntil = System.nanoTime() + INTERVAL.toNanos();
    private String drawn = "";
    private boolean closed;

    Lines(PrintWriter err) {
      this.err = err;
    }

    @Override
    public int getMaxRenderedLength() {
      return COLUMNS;
    }

    @Override
    public synchronized void accept(String line) {
      if (!closed && System.nanoTime() - quietUntil >= 0 && !line.equals(drawn)) {
        err.print(TERMINAL ? "\r" + line : line + System.lineSeparator());
        err.flush();
        drawn = line;
      }
    }

    @Override
    public synchronized void close() {
      if (TERMINAL && !drawn.isEmpty() && !closed) {
        err.println();
      }
      closed = true;
    }
  }
}
