package org.senserank.graph;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.senserank.input.InputException;

/**
 * PageRank by Gauss-Seidel sweeps on all cores, with dangling rank spread evenly.
 *
 * <p>Blocks of nodes are swept in waves. A node sees this sweep's values from its own block and
 * from earlier waves, and the last sweep's from the rest. The waves depend on the graph alone, so
 * the result is the same to the bit on any number of cores.
 *
 * <p>If a sweep changes no value by more than a share d of itself, then no value is off by more
 * than d times the sum over k of min(1, a^k n / (1 - a)), for damping a and n nodes: each term
 * bounds the share of a node's rank that arrives over paths of k arcs or more. Sweeps go on until
 * that bound, doubled for the final scaling to a sum of 1, is under {@link #TOLERANCE}.
 */
public final class PageRank {
  /** The usual chance of following a link. */
  public static final double DAMPING = 0.85;

  /** No value differs from the exact one by more than this share of it. */
  public static final double TOLERANCE = 0.001;

  /** The number of sweeps grows as 1 / (1 - damping). */
  private static final double HIGHEST_DAMPING = 0.99;

  /** Neighbouring blocks share most links, and converge faster in different waves. */
  private static final int FEWEST_WAVES = 4;

  private static final int MOST_BLOCKS_IN_A_WAVE = 128;

  private final Graph graph;
  private final double damping;
  private final int[] outDegrees;

  /** What each node passes along one arc: its rank, on any scale, over its out-degree. */
  private final double[] shares;

  private final int waves;
  private final double[][] newShares;

  /** For each block, the rank that leaves it by jumps and not by arcs. */
  private final double[] jumping;

  private final double[] changes;

  PageRank(Graph graph, double damping) {
    checkDamping(damping);
    this.graph = graph;
    this.damping = damping;
    int blocks = graph.blocks().size();
    outDegrees = graph.outDegrees();
    shares = new double[graph.nodes()];
    waves = Math.max(FEWEST_WAVES, blocks / MOST_BLOCKS_IN_A_WAVE + 1);
    newShares = new double[blocks / waves + 1][ArcBlock.NODES];
    jumping = new double[blocks];
    changes = new double[blocks];
    for (int node = 0; node < shares.length; node++) {
      shares[node] = 1.0 / Math.max(1, outDegrees[node]);
      jumping[node >>> ArcBlock.BITS] += outDegrees[node] == 0 ? 1 : 1 - damping;
    }
  }

  /** Throws an {@link InputException} unless the damping is above 0 and at most 0.99. */
  public static void checkDamping(double damping) {
    if (!(damping > 0 && damping <= HIGHEST_DAMPING)) {
      throw new InputException(
          "the damping must be above 0 and at most " + HIGHEST_DAMPING + ", not " + damping);
    }
  }

  /** Sweeps until the tolerance is met, and returns the number of sweeps. */
  int converge(Monitor monitor) {
    double longPath = Math.log((shares.length + 1) / (1 - damping)) / -Math.log(damping);
    double enough = 0.49 * TOLERANCE / (longPath + 1 + 1 / (1 - damping));
    for (int sweeps = 1; ; sweeps++) {
      double change = sweep();
      if (change <= enough) {
        monitor.progress(Monitor.Stage.PAGERANK, sweeps, sweeps);
        return sweeps;
      }
      double sweepsLeft = Math.log(enough / change) / Math.log(damping * damping);
      monitor.progress(Monitor.Stage.PAGERANK, sweeps, sweeps + (long) Math.ceil(sweepsLeft));
    }
  }

  /** Each node's rank. They sum to 1. */
  float[] ranks() {
    double sum = IntStream.range(0, shares.length).mapToDouble(this::unscaledRank).sum();
    float[] ranks = new float[shares.length];
    for (int node = 0; node < ranks.length; node++) {
      ranks[node] = (float) (unscaledRank(node) / sum);
    }
    return ranks;
  }

  private double unscaledRank(int node) {
    return shares[node] * Math.max(1, outDegrees[node]);
  }

  /** Returns the largest relative change. */
  private double sweep() {
    // Taking the jumps from the ranks as they stand removes the slowest error: that of their sum.
    double jump = Arrays.stream(jumping).sum() / shares.length;
    for (int wave = 0; wave < waves; wave++) {
      int first = wave;
      int blocks = (jumping.length - wave + waves - 1) / waves;
      IntStream.range(0, blocks)
          .parallel()
          .forEach(i -> sweepBlock(first + i * waves, jump, newShares[i]));
      for (int i = 0; i < blocks; i++) {
        int block = first + i * waves;
        System.arraycopy(newShares[i], 0, shares, block << ArcBlock.BITS, nodesIn(block));
      }
    }
    return Arrays.stream(changes).max().orElse(0);
  }

  private void sweepBlock(int block, double jump, double[] own) {
    int[] starts = graph.blocks().get(block).starts();
    int[] sources = graph.blocks().get(block).sources();
    int first = block << ArcBlock.BITS;
    int nodes = nodesIn(block);
    System.arraycopy(shares, first, own, 0, nodes);
    double leaving = 0;
    double change = 0;
    for (int node = 0; node < nodes; node++) {
      double arriving = 0;
      for (int arc = starts[node], end = starts[node + 1]; arc < end; arc++) {
        int source = sources[arc];
        arriving += source >>> ArcBlock.BITS == block ? own[source - first] : shares[source];
      }
      double rank = jump + damping * arriving;
      int degree = outDegrees[first + node];
      double share = rank / Math.max(1, degree);
      if (Math.abs(share - own[node]) > change * share) {
        change = Math.abs(share - own[node]) / share;
      }
      own[node] = share;
      leaving += rank * (1 - damping * Math.min(1, degree));
    }
    jumping[block] = leaving;
    changes[block] = change;
  }

  private int nodesIn(int block) {
    return Math.min(ArcBlock.NODES, shares.length - (block << ArcBlock.BITS));
  }
}
