package org.senserank.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.law.rank.PageRankParallelGaussSeidel;
import it.unimi.dsi.law.rank.SpectralRanking;
import it.unimi.dsi.webgraph.BVGraph;
import it.unimi.dsi.webgraph.ImmutableGraph;
import it.unimi.dsi.webgraph.Transform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.senserank.graph.files.GraphFiles;
import org.senserank.input.InputException;
import org.senserank.web.Level;

class PageRankTest {
  private record Arc(int source, int target) {}

  @ParameterizedTest
  @CsvSource({
    "1, 0, 0.85",
    "2, 1, 0.85",
    "5, 40, 0.85",
    "300, 300, 0.99",
    "300, 3000, 0.1",
    "8192, 9000, 0.85",
    "20000, 25000, 0.95",
    "50000, 200000, 0.85"
  })
  void agreesWithPowerIterationOnRandomGraphs(int nodes, int links, double damping) {
    Random random = new Random(nodes);
    GraphBuilder graph = numberedNodes(nodes, new GraphBuilder(Level.HOST));
    Set<Arc> arcs = new HashSet<>();
    for (int i = 0; i < links; i++) {
      int source = random.nextInt(nodes);
      int target =
          random.nextBoolean() ? (source ^ 1) % nodes : random.nextInt(1 + random.nextInt(nodes));
      graph.arc(source, target);
      if (i % 1000 == 0) {
        graph.build(); // Later arcs are merged with settled ones, as in a large graph.
      }
      if (source != target) {
        arcs.add(new Arc(source, target));
      }
    }

    GraphBuilder.Ranked ranked = graph.rank(damping, Monitor.SILENT);

    assertThat(ranked.arcs()).isEqualTo(arcs.size());
    assertClose(ranked.ranking(), powerIteration(nodes, arcs.toArray(Arc[]::new), damping));
  }

  @Test
  void agreesWithLawOnCnr2000() throws IOException {
    Path basename = PublicData.file("graphs/cnr-2000/cnr-2000");
    ImmutableGraph simple =
        Transform.filterArcs(BVGraph.loadOffline(basename.toString()), Transform.NO_LOOPS);
    PageRankParallelGaussSeidel law = new PageRankParallelGaussSeidel(Transform.transpose(simple));
    law.stepUntil(new SpectralRanking.NormStoppingCriterion(1e-10));
    GraphBuilder graph = new GraphBuilder(Level.PAGE);

    new GraphFiles(basename, null, false).readInto(graph, Monitor.SILENT);

    assertClose(graph.rank(PageRank.DAMPING, Monitor.SILENT).ranking(), law.rank);
  }

  @Test
  void agreesWithLawOnAPowerLawGraphWhateverTheNumberOfThreads() throws Exception {
    Graph graph = new PowerLawGraph(100_000, 500_000).build().build();

    float[] ranks = ranksOnThreads(graph, 1);

    assertThat(Law.worstError(ranks, new Law(graph).exactRanks())).isLessThan(PageRank.TOLERANCE);
    assertThat(ranksOnThreads(graph, 5)).isEqualTo(ranks);
  }

  @Test
  void refusesTooManyNodesLongBeforeTheyAreAllRead() {
    GraphBuilder graph = new GraphBuilder(Level.HOST, new MemoryBudget(64 << 20));
    int total = 10_000_000;

    assertThatThrownBy(
            () -> {
              for (int node = 1; node <= total / 100; node++) {
                graph.shareRead((double) node / total);
                graph.node(node + ".org");
              }
            })
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("about 10,000,000 nodes", "has 64 MB", "-Xmx974m");
  }

  @Test
  void refusesTooManyArcsEarlyButNotRepeatsOfAFew() {
    assertThatThrownBy(() -> addFirstHundredthOfTheArcs(8000))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("needs a heap of about");
    assertThat(addFirstHundredthOfTheArcs(100).arcs()).isEqualTo(100 * 99);
  }

  private static Graph addFirstHundredthOfTheArcs(int nodes) {
    GraphBuilder graph =
        numberedNodes(nodes, new GraphBuilder(Level.HOST, new MemoryBudget(32 << 20)));
    Random random = new Random(1);
    for (int arc = 1; arc <= 1_000_000; arc++) {
      graph.shareRead(arc / 1e8);
      graph.arc(random.nextInt(nodes), random.nextInt(nodes));
    }
    return graph.build();
  }

  private static float[] ranksOnThreads(Graph graph, int threads) throws Exception {
    ForkJoinPool pool = new ForkJoinPool(threads);
    try {
      PageRank pageRank = new PageRank(graph, PageRank.DAMPING);
      pool.submit(() -> pageRank.converge(Monitor.SILENT)).get();
      return pageRank.ranks();
    } finally {
      pool.shutdown();
    }
  }

  private static GraphBuilder numberedNodes(int nodes, GraphBuilder graph) {
    for (int node = 0; node < nodes; node++) {
      graph.node(Integer.toString(node));
    }
    return graph;
  }

  private static void assertClose(Ranking ranking, double[] exact) {
    double[] ranks =
        IntStream.range(0, ranking.size()).mapToDouble(node -> ranking.rankOf("" + node)).toArray();
    assertThat(ranks).hasSameSizeAs(exact);
    assertThat(Arrays.stream(ranks).sum()).isCloseTo(1, within(1e-6));
    assertThat(Law.worstError(ranks, exact)).isLessThan(PageRank.TOLERANCE);
  }

  private static double[] powerIteration(int nodes, Arc[] arcs, double damping) {
    int[] degrees = new int[nodes];
    Arrays.stream(arcs).forEach(arc -> degrees[arc.source()]++);
    double[] ranks = new double[nodes];
    Arrays.fill(ranks, 1.0 / nodes);
    for (double error = 1; error > 1e-13; error *= damping) {
      double dangling = 0;
      for (int node = 0; node < nodes; node++) {
        dangling += degrees[node] == 0 ? ranks[node] : 0;
      }
      double[] next = new double[nodes];
      Arrays.fill(next, (1 - damping + damping * dangling) / nodes);
      for (Arc arc : arcs) {
        next[arc.target()] += damping * ranks[arc.source()] / degrees[arc.source()];
      }
      ranks = next;
    }
    return ranks;
  }
}
