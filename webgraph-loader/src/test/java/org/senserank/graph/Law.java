package org.senserank.graph;

import it.unimi.dsi.law.rank.PageRankParallelGaussSeidel;
import it.unimi.dsi.law.rank.SpectralRanking;
import it.unimi.dsi.webgraph.ArrayListMutableGraph;
import it.unimi.dsi.webgraph.ImmutableGraph;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;

/** LAW's PageRank on one of our graphs, held uncompressed in memory, where LAW is fastest. */
final class Law {
  private final ImmutableGraph transpose;

  Law(Graph graph) {
    transpose = new ArrayListMutableGraph(new Transpose(graph)).immutableView();
  }

  double[] ranks(SpectralRanking.StoppingCriterion until) throws IOException {
    PageRankParallelGaussSeidel law = new PageRankParallelGaussSeidel(transpose);
    law.stepUntil(until);
    return law.rank;
  }

  double[] exactRanks() throws IOException {
    return ranks(new SpectralRanking.NormStoppingCriterion(1e-13));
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
    private final Graph graph;

    Transpose(Graph graph) {
      this.graph = graph;
    }

    @Override
    public int numNodes() {
      return graph.nodes();
    }

    @Override
    public boolean randomAccess() {
      return true;
    }

    @Override
    public int outdegree(int node) {
      return successorArray(node).length;
    }

    @Override
    public int[] successorArray(int node) {
      ArcBlock block = graph.blocks().get(node / ArcBlock.NODES);
      int index = node % ArcBlock.NODES;
      return Arrays.copyOfRange(block.sources(), block.starts()[index], block.starts()[index + 1]);
    }

    @Override
    public ImmutableGraph copy() {
      return this;
    }
  }
}
