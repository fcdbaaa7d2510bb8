package org.senserank.graph;

import java.util.List;

/** Nodes numbered from 0 and the arcs into each, with no self-link and no repeat. */
record Graph(int nodes, List<ArcBlock> blocks) {
  long arcs() {
    return blocks.stream().mapToLong(block -> block.sources().length).sum();
  }

  int[] outDegrees() {
    int[] degrees = new int[nodes];
    for (ArcBlock block : blocks) {
      for (int source : block.sources()) {
        degrees[source]++;
      }
    }
    return degrees;
  }
}
