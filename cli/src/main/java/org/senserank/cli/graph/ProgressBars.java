package org.senserank.cli.graph;

import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import org.senserank.cli.output.Progress;
import org.senserank.cli.output.Terminal;
import org.senserank.graph.Monitor;

/** Shows a bar for each stage of a job, and its notes. */
public final class ProgressBars implements Monitor, AutoCloseable {
  private final PrintWriter err;
  private @Nullable Stage shown;
  private @Nullable Progress bar;

  public ProgressBars(PrintWriter err) {
    this.err = err;
  }

  @Override
  public void progress(Stage stage, long done, long total) {
    if (bar == null || stage != shown) {
      close();
      shown = stage;
      bar =
          switch (stage) {
            case VERTICES -> megabytes("Vertices", total);
            case EDGES -> megabytes("Edges", total);
            case CRAWL -> megabytes("Crawl", total);
            case RANKS -> megabytes("Ranks", total);
            case PAGERANK -> new Progress(err, "PageRank sweeps", total);
          };
    }
    bar.total(total);
    bar.stepTo(done);
  }

  @Override
  public void note(String text) {
    close();
    err.println(Terminal.harmless(text));
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
      bar = null;
    }
  }

  private Progress megabytes(String task, long total) {
    return new Progress(err, task, total, " MB", 1_000_000);
  }
}
