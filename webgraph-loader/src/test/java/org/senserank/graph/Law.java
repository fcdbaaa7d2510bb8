package org.senserank.graph;

import it.unimi.dsi.law.rank.PageRankParallelGaussSeidel;
import it.unimi.dsi.law.rank.SpectralRanking;
import it.unimi.dsi.webgraph.ImmutableGraph;
import it.unimi.dsi.webgraph.NodeIterator;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;

/** LAW's PageRank on one of our graphs, held as plain arrays, on which LAW is fastest. */
final class Law {
  private final ImmutableGraph transpose;

  Law(Graph graph) {
    transpose = new Transpose(graph);
  }

  double[] ranks(SpectralRanking.StoppingCriterion until) throws IOException {
    PageRankParallelGaussSeidel law = new PageRankParallelGaussSeidel(transpose);
    law.stepUntil(until);
    return law.rank;
  }

  double[] exactRanks() throws IOException {
    return ranks(new SpectralRanking.NormStoppingCriterion(1e-10));
  }

  /** The largest relative error, once the ranks are scaled to a sum of 1. */
  static double worstError(double[] ranks, double[] exact) {
    double sum = Arrays.stream(ranks).sum();
    return IntStream.range(0, exact.length)
        .mapToDouble(node -> Math.abs(ranks[node] / sum / exact[node] - 1))
        .max()
        .orElseThrow();
  }

  static double worstError(float[] ranks, double[] exact) {
    return worstError(IntStream.range(0, ranks.length).mapToDouble(i -> ranks[i]).toArray(), exact);
  }

  private static final class Transpose extends ImmutableGraph {
    private final int[][] sources;

    Transpose(Graph graph) {
      sources = new int[graph.nodes()][];
      for (int node = 0; node < sources.length; node++) {
        ArcBlock block = graph.blocks().get(node / ArcBlock.NODES);
        int index = node % ArcBlock.NODES;
        sources[node] =
            Arrays.copyOfRange(block.sources(), block.starts()[index], block.starts()[index + 1]);
      }
    }

    @Override
    public int numNodes() {
      return sources.length;
    }

    @Override
    public boolean randomAccess() {
      return true;
    }

    @Override
    public int outdegree(int node) {
      return sources[node].length;
    }

    /** WebGraph's own iterator would copy each array. */
    @Override
    public NodeIterator nodeIterator(int from) {
      return new NodeIterator() {
        private int node = from - 1;

        @Override
        public boolean hasNext() {
          return node + 1 < sources.length;
        }

        @Override
        public int nextInt() {
          return ++node;
        }

        @Override
        public int outdegree() {
          return sources[node].length;
        }

        @Override
        public int[] successorArray() {
          return sources[node];
        }
      };
    }

    @Override
    public ImmutableGraph copy() {
      return this;
    }
  }
}
