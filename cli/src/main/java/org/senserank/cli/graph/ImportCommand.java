package org.senserank.cli.graph;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.senserank.cli.output.Output;
import org.senserank.cli.output.Table;
import org.senserank.graph.Parts;
import org.senserank.graph.Ranking;
import org.senserank.graph.files.RankFiles;
import org.senserank.web.Level;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "import", description = "Writes published ranks, as they are, to a rank store.")
final class ImportCommand implements Callable<Integer> {
  record Summary(String store, String level, int names) {}

  @Spec private CommandSpec command;

  @Parameters(
      paramLabel = "RANKS",
      description = "Common Crawl's rank file, or a table of a name and a value.")
  private Path table;

  @Option(
      names = "--level",
      paramLabel = "domain|host|page",
      description = "What is ranked. Default: domain, unless the table is one of hosts or pages.")
  private @Nullable Level level;

  @Option(
      names = "--skip-bad-names",
      description = "Leave out and count rows whose name is no URL or host, instead of stopping.")
  private boolean skipBadNames;

  @Mixin private StoreOption store;
  @Mixin private Output output;

  @Override
  public Integer call() throws IOException {
    store.prepare(List.of(table));
    Ranking ranking;
    try (ProgressBars bars = new ProgressBars(command.commandLine().getErr())) {
      ranking = RankFiles.read(table, level, skipBadNames, bars);
    }
    store.write(ranking, "Ranks imported from " + Parts.nameOf(table));
    output.print(
        new Summary(store.name(), ranking.level().toString(), ranking.size()),
        new Table("store", "level", "names").row(store.name(), ranking.level(), ranking.size()));
    return 0;
  }
}
