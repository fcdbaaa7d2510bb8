package org.senserank.benchmarks.commands;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.lucene.util.IOUtils;
import org.senserank.benchmarks.data.Folders;
import org.senserank.benchmarks.data.Page;
import org.senserank.benchmarks.data.PublicData;
import org.senserank.benchmarks.report.Figures;
import org.senserank.benchmarks.report.Row;
import org.senserank.benchmarks.report.Scaling;
import org.senserank.benchmarks.server.Core;
import org.senserank.benchmarks.server.Deadline;

/** Times {@code bin/senserank} from start to exit. */
public final class CommandRows {
  private static final int MOST_RUNS = 3;

  /** Writes a command's input into the folder, and gives its arguments. */
  private interface Command {
    List<String> arguments(int factor, Path folder) throws IOException;
  }

  private CommandRows() {}

  public static List<Row> all() {
    return List.of(
        row("cluster", "`cluster`", "100 snippets", CommandRows::cluster),
        row("topics", "`topics`", "100,000 characters", CommandRows::topics),
        row("eval", "`eval`", "10 SemEval queries", (factor, folder) -> eval(factor)),
        row("report", "`eval --report`", "10 SemEval queries", CommandRows::report),
        row("tune", "`tune`", "5 SemEval queries", CommandRows::tune));
  }

  private static List<String> cluster(int factor, Path folder) throws IOException {
    List<Page> results = PublicData.snippets().subList(0, 100 * factor);
    Path file = folder.resolve("results.json");
    new ObjectMapper().writeValue(file.toFile(), results.stream().map(Core::document).toList());
    return List.of("cluster", file.toString(), "--query", results.get(0).query());
  }

  private static List<String> topics(int factor, Path folder) throws IOException {
    String text =
        PublicData.plain(PublicData.webKb()).stream()
            .map(Page::text)
            .collect(Collectors.joining("\n\n"));
    Path file = Files.writeString(folder.resolve("text.txt"), text.substring(0, 100_000 * factor));
    return List.of("topics", file.toString());
  }

  private static List<String> eval(int factor) {
    return List.of("eval", PublicData.semEval().toString(), "--topics", "1-" + 10 * factor);
  }

  private static List<String> report(int factor, Path folder) {
    List<String> arguments = new ArrayList<>(eval(factor));
    arguments.addAll(List.of("--ranks", PublicData.ranksFile().toString()));
    arguments.addAll(List.of("--report", folder.resolve("report").toString()));
    return arguments;
  }

  /** On odd topics, as nothing is ever fitted to the even ones. */
  private static List<String> tune(int factor, Path folder) {
    String topics =
        IntStream.range(0, 5 * factor)
            .mapToObj(topic -> Integer.toString(2 * topic + 1))
            .collect(Collectors.joining(","));
    String model = folder.resolve("model").toString();
    return List.of("tune", PublicData.semEval().toString(), "--topics", topics, "--out", model);
  }

  private static Row row(String key, String name, String usualSize, Command command) {
    return Scaling.row(
        key,
        name + ", Java's start included",
        usualSize,
        (factor, seconds) -> {
          Path folder = Files.createTempDirectory("senserank");
          try {
            return Scaling.Times.alone(millis(command.arguments(factor, folder), folder, seconds));
          } finally {
            IOUtils.rm(folder);
          }
        });
  }

  /** The median of as many runs as there is time for. */
  private static double millis(List<String> arguments, Path folder, double seconds)
      throws IOException, InterruptedException {
    Path errors = folder.resolve("errors");
    ProcessBuilder builder =
        new ProcessBuilder(Folders.checkout().resolve("bin/senserank").toString())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(errors.toFile());
    builder.command().addAll(arguments);
    List<Double> millis = new ArrayList<>();
    Deadline end = Deadline.inSeconds(seconds);
    do {
      long start = System.nanoTime();
      if (builder.start().waitFor() != 0) {
        throw new IOException(arguments + " failed: " + Files.readString(errors));
      }
      millis.add((System.nanoTime() - start) / 1e6);
    } while (millis.size() < MOST_RUNS && end.isAhead());
    return Figures.median(millis.stream().mapToDouble(Double::doubleValue).toArray());
  }
}
