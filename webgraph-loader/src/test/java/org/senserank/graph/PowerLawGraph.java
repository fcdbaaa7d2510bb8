package org.senserank.graph;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.senserank.web.Level;

/**
 * A seeded graph with exactly this many distinct arcs. In- and out-degrees follow power laws, hubs
 * lie anywhere among the ids, and three nodes in ten are dangling. As on the web, one node in a
 * hundred is in a pair that links only to itself: without such traps PageRank converges unfairly
 * fast.
 */
record PowerLawGraph(int nodes, long arcs) {
  private static final String[] SUFFIXES = {".com", ".com", ".org", ".de", ".net", ".co.uk"};
  private static final int PRIME = Integer.MAX_VALUE;
  private static final int MOST_LINKS = 100_000;

  static String name(int node) {
    return "site-" + Integer.toString(node, 36) + SUFFIXES[node % SUFFIXES.length];
  }

  /** Gives the arcs by source and then target, as the published graphs have them. */
  void forEachArc(ArcConsumer consumer) {
    SplittableRandom random = new SplittableRandom(1);
    int mostLinks = Math.min(MOST_LINKS, nodes / 10);
    int[] targets = new int[mostLinks];
    long left = arcs;
    for (int source = 0; source < nodes && left > 0; source++) {
      int degree;
      if (source % 200 < 2 && (source ^ 1) < nodes) {
        targets[0] = source ^ 1;
        degree = 1;
      } else {
        double mean = (double) left / (nodes - source);
        double pareto = random.nextDouble() < 0.3 ? 0 : 0.6 / Math.pow(random.nextDouble(), 0.6);
        long wanted = source == nodes - 1 ? left : Math.round(mean * pareto);
        degree = (int) Math.min(Math.min(wanted, left), mostLinks);
        drawTargets(source, targets, degree, random);
      }
      for (int i = 0; i < degree; i++) {
        consumer.accept(source, targets[i]);
      }
      left -= degree;
    }
  }

  /** Writes {@code index} and {@code arcs} in the layout of Web Data Commons. */
  void write(Path folder) throws IOException {
    Files.createDirectories(folder);
    try (Writer index = Files.newBufferedWriter(folder.resolve("index"), US_ASCII);
        Writer pairs = Files.newBufferedWriter(folder.resolve("arcs"), US_ASCII)) {
      for (int node = 0; node < nodes; node++) {
        index.write(name(node) + '\t' + node + '\n');
      }
      StringBuilder lines = new StringBuilder();
      forEachArc(
          (source, target) -> {
            if (lines.append(source).append('\t').append(target).append('\n').length() > 1 << 16) {
              try {
                pairs.append(lines);
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
              lines.setLength(0);
            }
          });
      pairs.append(lines);
    }
  }

  GraphBuilder build() {
    GraphBuilder graph = new GraphBuilder(Level.DOMAIN);
    for (int node = 0; node < nodes; node++) {
      graph.node(name(node));
    }
    forEachArc(graph::arc);
    return graph;
  }

  private void drawTargets(int source, int[] targets, int degree, SplittableRandom random) {
    for (int distinct = 0; distinct < degree; ) {
      for (int i = distinct; i < degree; i++) {
        // The n-th most popular node gets a share of n^-0.8: in-degrees have exponent 2.25.
        double u = random.nextDouble();
        long popularity = (long) (nodes * u * u * u * u * u);
        targets[i] = (int) ((popularity + 7) * PRIME % nodes);
      }
      Arrays.sort(targets, 0, degree);
      distinct = 0;
      for (int i = 0; i < degree; i++) {
        if (targets[i] != source && (distinct == 0 || targets[i] != targets[distinct - 1])) {
          targets[distinct++] = targets[i];
        }
      }
    }
  }

  interface ArcConsumer {
    void accept(int source, int target);
  }
}
