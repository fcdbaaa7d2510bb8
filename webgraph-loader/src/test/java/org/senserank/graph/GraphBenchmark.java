package org.senserank.graph;

import com.google.errorprone.annotations.FormatMethod;
import it.unimi.dsi.law.rank.SpectralRanking;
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
        new GraphFiles(Path.of(args[1]), null, false).readInto(graph, Monitor.SILENT);
        compareWithLaw(graph.build(), 15);
      }
      case "pagerank 2" -> compareWithLaw(generated(args).build().build(), 1);
      case "generate 3" -> generated(args).write(Path.of(args[3]));
      case "lookup 1" -> lookUp(Path.of(args[1]));
      default -> throw new IllegalArgumentException("Usage: " + USAGE);
    }
  }

  private static PowerLawGraph generated(String[] args) {
    return new PowerLawGraph(Integer.parseInt(args[1]), Long.parseLong(args[2]));
  }

  private static void compareWithLaw(Graph graph, int runs) throws Exception {
    print("%,d nodes, %,d arcs; times are the median of %d", graph.nodes(), graph.arcs(), runs);
    Law law = new Law(graph);
    double[] exact = law.exactRanks();
    PageRank first = new PageRank(graph, PageRank.DAMPING);
    int sweeps = first.converge(Monitor.SILENT);
    double error = Law.worstError(first.ranks(), exact);
    double[] goals = {PageRank.TOLERANCE, error};
    double[] ours = new double[runs];
    double[][] laws = new double[goals.length][runs];
    for (int run = 0; run < runs; run++) {
      ours[run] =
          seconds(
              () -> {
                PageRank pageRank = new PageRank(graph, PageRank.DAMPING);
                pageRank.converge(Monitor.SILENT);
                return pageRank.ranks();
              });
      Stopwatch stopwatch = new Stopwatch(exact, goals);
      law.ranks(stopwatch);
      for (int goal = 0; goal < goals.length; goal++) {
        laws[goal][run] = stopwatch.seconds[goal];
      }
    }
    print("SenseRank: %.3f s, %d sweeps, worst error %.1e", median(ours), sweeps, error);
    for (int goal = 0; goal < goals.length; goal++) {
      double time = median(laws[goal]);
      print(
          "LAW to a worst error of %.1e: %.3f s, %.2f times as long",
          goals[goal], time, time / median(ours));
    }
  }

  /** Times LAW to each error. It stands still while it checks, so LAW pays nothing for knowing. */
  private static final class Stopwatch implements SpectralRanking.StoppingCriterion {
    private final double[] exact;
    private final double[] goals;
    private final double[] seconds;
    private int reached;
    private long start = System.nanoTime();

    Stopwatch(double[] exact, double[] goals) {
      this.exact = exact;
      this.goals = goals;
      seconds = new double[goals.length];
    }

    @Override
    public boolean shouldStop(SpectralRanking law) {
      long elapsed = System.nanoTime() - start;
      double error = Law.worstError(law.rank, exact);
      while (reached < goals.length && error <= goals[reached]) {
        seconds[reached++] = (double) elapsed / 1e9;
      }
      start = System.nanoTime() - elapsed;
      return reached == goals.length;
    }
  }

  /** Looks up URLs of random sites in the store of a generated graph. */
  private static void lookUp(Path file) throws Exception {
    double opening = seconds(() -> RankStore.openShared(file));
    RankStore store = RankStore.openShared(file);
    print(
        "%,d names, %.2f bytes a name, opened in %.2f s",
        store.size(), (double) Files.size(file) / store.size(), opening);
    lookUp(store, "1,000 sites", Math.min(1000, store.size()), "");
    lookUp(store, "all sites", store.size(), "");
    lookUp(store, "all .co.uk sites, which need the suffix list", store.size(), ".co.uk");
  }

  private static void lookUp(RankStore store, String title, int sites, String suffix)
      throws Exception {
    String[] urls =
        new SplittableRandom(1)
            .ints(0, sites)
            .mapToObj(PowerLawGraph::name)
            .filter(name -> name.endsWith(suffix))
            .map(name -> "https://www." + name + "/a/page.html")
            .limit(LOOKUPS)
            .toArray(String[]::new);
    double[] seconds = new double[7];
    for (int run = 0; run < seconds.length; run++) {
      seconds[run] = seconds(() -> requireAllKnown(store, urls));
    }
    print("%.2f microseconds a look-up among %s", median(seconds) * 1e6 / LOOKUPS, title);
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
