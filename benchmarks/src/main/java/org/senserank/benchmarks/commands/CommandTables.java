package org.senserank.benchmarks.commands;

import static org.senserank.benchmarks.report.Figures.verdict;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.senserank.benchmarks.data.Folders;
import org.senserank.benchmarks.data.Page;
import org.senserank.benchmarks.data.PublicData;
import org.senserank.benchmarks.report.Figures;
import org.senserank.benchmarks.report.Table;
import org.senserank.benchmarks.server.Core;

/** Times {@code bin/senserank} from start to exit, and prints its tables. */
public final class CommandTables {
  private static final int RUNS = 3;

  private CommandTables() {}

  public static void defaults() throws IOException, InterruptedException {
    List<Page> results = PublicData.snippets(PublicData.AMBIENT).subList(0, 100);
    Path file = temporary(".json");
    new ObjectMapper().writeValue(file.toFile(), results.stream().map(Core::document).toList());
    String semEval = Folders.data().resolve(PublicData.SEMEVAL).toString();
    double cluster = seconds("cluster", file.toString(), "--query", results.get(0).query());
    double eval = seconds("eval", semEval);
    Table table = new Table("Command line", "Command | Seconds | Target");
    table.row("`cluster`, 100 results", cluster, verdict("under 1:", cluster < 1));
    table.row("`eval` on SemEval", eval, verdict("under 5:", eval < 5));
    table.print();
  }

  public static void topics() throws IOException, InterruptedException {
    String text =
        PublicData.plain(PublicData.webKb()).stream()
            .map(Page::text)
            .collect(Collectors.joining("\n\n"));
    Table table = new Table("The `topics` command", "Characters of WebKB text | Seconds");
    for (int length : new int[] {10_000, 1_000_000}) {
      Path file = Files.writeString(temporary(".txt"), text.substring(0, length));
      table.row(length, seconds("topics", file.toString()));
    }
    table.print();
  }

  private static Path temporary(String suffix) throws IOException {
    Path file = Files.createTempFile("senserank", suffix);
    file.toFile().deleteOnExit();
    return file;
  }

  private static double seconds(String... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(arguments));
    command.add(0, Folders.checkout().resolve("bin/senserank").toString());
    Path errors = temporary(".log");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(errors.toFile());
    double[] seconds = new double[RUNS];
    for (int run = 0; run < RUNS; run++) {
      long start = System.nanoTime();
      if (builder.start().waitFor() != 0) {
        throw new IOException(command + " failed: " + Files.readString(errors));
      }
      seconds[run] = (System.nanoTime() - start) / 1e9;
    }
    return Figures.median(seconds);
  }
}
