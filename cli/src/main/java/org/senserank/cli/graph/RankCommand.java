package org.senserank.cli.graph;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.senserank.cli.output.Output;
import org.senserank.cli.output.Table;
import org.senserank.graph.GraphBuilder;
import org.senserank.graph.PageRank;
import org.senserank.graph.Parts;
import org.senserank.graph.crawl.Crawl;
import org.senserank.graph.files.GraphFiles;
import org.senserank.input.InputException;
import org.senserank.web.Level;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "rank",
    sortOptions = false,
    description = "Computes the PageRank of a graph or a crawl, and writes a rank store.")
final class RankCommand implements Callable<Integer> {
  @Spec private CommandSpec command;

  @Option(
      names = "--edges",
      paramLabel = "FILE",
      description = "Pairs of URLs, hosts or ids: a file, a folder of parts, or a BVGraph.")
  private @Nullable Path edges;

  @Option(
      names = "--vertices",
      paramLabel = "FILE",
      description = "The ids' names: Web Data Commons' index or Common Crawl's vertices.")
  private @Nullable Path vertices;

  @Mixin private CrawlOptions crawl;

  @Option(
      names = "--level",
      paramLabel = "domain|host|page",
      description = "What is ranked. Default: ${DEFAULT-VALUE}.")
  private Level level = Level.DOMAIN;

  @Option(
      names = "--damping",
      paramLabel = "D",
      description = "The chance of following a link, up to 0.99. Default: ${DEFAULT-VALUE}.")
  private double damping = PageRank.DAMPING;

  @Option(
      names = "--skip-bad-names",
      description = "Leave out and count names that are no URL or host, instead of stopping.")
  private boolean skipBadNames;

  @Mixin private StoreOption store;
  @Mixin private Output output;

  @Override
  public Integer call() throws IOException {
    PageRank.checkDamping(damping);
    List<Path> inputs = inputs();
    store.prepare(inputs);
    Map<String, Object> summary = new LinkedHashMap<>();
    summary.put("store", store.name());
    summary.put("level", level.toString());
    GraphBuilder.Ranked ranked;
    try (ProgressBars bars = new ProgressBars(command.commandLine().getErr())) {
      GraphBuilder graph = new GraphBuilder(level);
      if (edges != null) {
        new GraphFiles(edges, vertices, skipBadNames).readInto(graph, bars);
      } else {
        Crawl.Counts counts = crawl.crawl().readInto(graph, bars);
        summary.put("pages", counts.pages());
        summary.put("skipped", counts.skipped());
      }
      ranked = graph.rank(damping, bars);
    }
    String names = inputs.stream().map(Parts::nameOf).collect(Collectors.joining(", "));
    store.write(ranked.ranking(), "PageRank with damping " + damping + " of " + names);
    if (ranked.arcs() == 0 && level != Level.PAGE) {
      output.note("No link joins two " + level + "s, so all rank alike. Try --level page.");
    }
    summary.put("names", ranked.ranking().size());
    summary.put("arcs", ranked.arcs());
    summary.put("sweeps", ranked.sweeps());
    output.print(summary, new Table(List.copyOf(summary.keySet())).row(summary.values().toArray()));
    return 0;
  }

  private List<Path> inputs() {
    if ((edges != null) == crawl.isGiven() || (edges == null && vertices != null)) {
      throw new InputException(
          "give either a graph (--edges, perhaps with --vertices) or a crawl (--warc, --html)");
    }
    if (edges == null) {
      return crawl.crawl().inputs();
    }
    return vertices == null ? List.of(edges) : List.of(edges, vertices);
  }
}
