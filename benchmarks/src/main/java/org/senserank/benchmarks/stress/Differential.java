package org.senserank.benchmarks.stress;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.lucene.util.IOUtils;
import org.senserank.benchmarks.data.Folders;
import org.senserank.benchmarks.report.Figures;

/** Runs the plugin's differential test at its full size. */
public final class Differential {
  private static final int REQUESTS = 20_000;
  private static final String TEST = "DifferentialTest";

  private Differential() {}

  public static Checks run() throws IOException, InterruptedException {
    Path reports = Folders.checkout().resolve("solr-plugin/target/surefire-reports");
    Path log = Files.createTempFile("senserank-differential", ".log");
    IOUtils.rm(reports);
    int status =
        new ProcessBuilder(
                "mvn",
                "-B",
                "-Dquick",
                "-pl",
                "solr-plugin",
                "-am",
                "-Dtest=" + TEST,
                "-Dsurefire.failIfNoSpecifiedTests=false",
                "-Ddifferential.requests=" + REQUESTS,
                "-Ddifferential.seed=1",
                "test")
            .directory(Folders.checkout().toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start()
            .waitFor();
    // Maven also succeeds if it finds no such test.
    boolean passed = status == 0 && hasRun(reports);
    Checks checks = new Checks("The differential test");
    checks.add(
        Figures.text(REQUESTS) + " random requests, with and without clustering",
        passed ? "No difference" : "see " + log,
        passed);
    if (passed) {
      Files.delete(log);
    }
    return checks;
  }

  private static boolean hasRun(Path reports) throws IOException {
    if (!Files.exists(reports)) {
      return false;
    }
    try (Stream<Path> files = Files.list(reports)) {
      return files.anyMatch(file -> file.toString().endsWith(TEST + ".xml"));
    }
  }
}
