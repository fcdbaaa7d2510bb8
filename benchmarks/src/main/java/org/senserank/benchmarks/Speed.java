package org.senserank.benchmarks;

import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;
import org.senserank.benchmarks.commands.CommandTables;
import org.senserank.benchmarks.http.MillionIndex;
import org.senserank.benchmarks.http.SolrTables;
import org.senserank.benchmarks.library.LibraryTables;
import org.senserank.input.InputException;

/** {@code benchmarks/run [PART...]}. */
public final class Speed {
  private static final List<String> PARTS = List.of("index", "library", "cli", "solr", "features");

  private Speed() {}

  public static void main(String[] args) throws IOException, InterruptedException, RunnerException {
    List<String> parts = args.length == 0 ? PARTS : List.of(args);
    if (!PARTS.containsAll(parts)) {
      System.err.println("Usage: benchmarks/run [" + String.join("|", PARTS) + "]...");
      System.exit(2);
    }
    try {
      run(parts);
    } catch (InputException e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }

  private static void run(List<String> parts)
      throws IOException, InterruptedException, RunnerException {
    boolean solr = parts.contains("solr");
    boolean features = parts.contains("features");
    if (solr || parts.contains("index")) {
      MillionIndex.buildIfMissing();
    }
    if (parts.contains("library")) {
      LibraryTables.defaults();
    }
    if (parts.contains("cli")) {
      CommandTables.defaults();
    }
    if (solr || features) {
      try (SolrTables server = new SolrTables()) {
        if (solr) {
          server.defaults();
        }
        if (features) {
          server.features();
        }
      }
    }
    if (features) {
      LibraryTables.features();
      CommandTables.topics();
    }
  }
}
