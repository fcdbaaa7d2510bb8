package org.senserank.graph;

import com.google.errorprone.annotations.FormatMethod;
import it.unimi.dsi.law.rank.SpectralRanking;
import it.unimi.dsi.webgraph.BVGraph;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import org.senserank.graph.files.GraphFiles;
import org.senserank.ranks.RankStore;
import org.senserank.web.Level;

/** The figures of docs/link-ranks.md. {@code webgraph-loader/benchmark} runs it. */
public final class GraphBenchmark {
  private static final String USAGE =
      "pagerank BVGRAPH | pagerank NODES ARCS | generate NODES ARCS FOLDER | lookup STORE";
  private static final int LOOKUPS = 1_000_000;

  private GraphBenchmark() {}

  public static void main(String[] args) throws Exception {
    switch (args.length == 0 ? "" : args[0] + " " + (args.length - 1)) {
      case "pagerank 1" -> {
        GraphBuilder graph = new GraphBuilder(Level.PAGE);
        int nodes = BVGraph.loadOffline(args[1]).numNodes();
        for (int id = 0; id < nodes; id++) {
          graph.node(Integer.toString(id)); // LAW gets the nodes in the order of the file.
        }
        new GraphFiles(Path.of(args[1]), null, false).readInto(graph, Monitor.SILENT);
        compareWithLaw(graph.build(), 15);
      }
      case "pagerank 2" -> compareWithLaw(generated(args).build().build(), 3);
      case "generate 3" -> generated(args).write(Path.of(args[3]));
      case "lookup 1" -> lookUp(Path.of(args[1]));
      default -> throw new IllegalArgumentException("Usage: " + USAGE);
    }
  }

  private static PowerLawGraph generated(String[] args) {
    return new PowerLawGraph(Integer.parseInt(args[1]), Long.parseLong(args[2]));
  }

  /** LAW is told after how many sweeps to stop, so it pays nothing for knowing its error. */
  private static void compareWithLaw(Graph graph, int runs) throws Exception {
    Law law = new Law(graph);
    double[] exact = law.exactRanks();
    PageRank ours = new PageRank(graph, PageRank.DAMPING);
    int ourSweeps = ours.converge(Monitor.SILENT);
    double error = Law.worstError(ours.ranks(), exact);
    int[] sweeps = new int[2];
    law.ranks(
        state -> {
          double lawError = Law.worstError(state.rank, exact);
          sweeps[0] = state.iteration;
          if (sweeps[1] == 0 && lawError <= PageRank.TOLERANCE) {
            sweeps[1] = state.iteration;
          }
          return lawError <= error;
        });
    double[][] seconds = new double[3][runs];
    for (int run = 0; run < runs; run++) {
      seconds[2][run] =
          seconds(
              () -> {
                PageRank pageRank = new PageRank(graph, PageRank.DAMPING);
                pageRank.converge(Monitor.SILENT);
                return pageRank.ranks();
              });
      for (int i = 0; i < sweeps.length; i++) {
        var stop = new SpectralRanking.IterationNumberStoppingCriterion(sweeps[i]);
        seconds[i][run] = seconds(() -> law.ranks(stop));
      }
    }
    double time = median(seconds[2]);
    print("%,d nodes, %,d arcs, median of %d runs", graph.nodes(), graph.arcs(), runs);
    print("SenseRank: %.3f s, %d sweeps, worst error %.1e", time, ourSweeps, error);
    for (int i = 0; i < sweeps.length; i++) {
      print(
          "LAW to a worst error of %.1e: %.3f s, %d sweeps, %.2f times as long",
          i == 0 ? error : PageRank.TOLERANCE,
          median(seconds[i]),
          sweeps[i],
          median(seconds[i]) / time);
    }
  }

  /** Looks up URLs of random sites in the store of a generated graph. */
  private static void lookUp(Path file) throws Exception {
    double opening = seconds(() -> RankStore.openShared(file));
    RankStore store = RankStore.openShared(file);
    print(
        "%,d names, %.2f bytes a name, opened in %.2f s",
        store.size(), (double) Files.size(file) / store.size(), opening);
    for (int sites : new int[] {store.size(), Math.min(1000, store.size())}) {
      String[] urls =
          new SplittableRandom(1)
              .ints(LOOKUPS, 0, sites)
              .mapToObj(site -> "https://www." + PowerLawGraph.name(site) + "/a/page.html")
              .toArray(String[]::new);
      double[] seconds = new double[7];
      for (int run = 0; run < seconds.length; run++) {
        seconds[run] = seconds(() -> requireAllKnown(store, urls));
      }
      print(
          "URLs of %,d sites: %.2f microseconds a look-up", sites, median(seconds) * 1e6 / LOOKUPS);
    }
  }

  private static double requireAllKnown(RankStore store, String[] urls) throws IOException {
    double sum = 0;
    for (String url : urls) {
      sum += store.rankOf(url);
    }
    if (Double.isNaN(sum)) {
      throw new IOException("This is not the store of a generated graph");
    }
    return sum;
  }

  private static double seconds(Callable<?> task) throws Exception {
    long start = System.nanoTime();
    task.call();
    return (double) (System.nanoTime() - start) / 1e9;
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }

  @FormatMethod
  private static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
