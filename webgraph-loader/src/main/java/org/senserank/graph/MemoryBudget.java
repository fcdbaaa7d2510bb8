package org.senserank.graph;

import java.util.Locale;
import org.senserank.input.InputException;

/** What a heap of this many bytes can hold. */
record MemoryBudget(long heap) {
  private static final int BYTES_PER_ARC = 4;

  /** The peak, while the table of names doubles. */
  private static final int BYTES_PER_NODE = 56;

  /** The rest is for arcs that wait to be sorted, and for the garbage collector. */
  private static final double USABLE = 0.7;

  /** Java reports a heap about a ninth smaller than -Xmx, and the counts are estimates. */
  private static final double HEADROOM = 1.25;

  private static final long MEGABYTE = 1 << 20;
  private static final long BYTES_BESIDES_THE_GRAPH = 16 * MEGABYTE;

  /** How many arcs may wait unsorted: an eighth of the heap, up to a gigabyte. */
  long waitingArcs() {
    return Math.min(heap / 8, 1024 * MEGABYTE) / Long.BYTES;
  }

  boolean holds(double nodes, double arcs) {
    return heapFor(nodes, arcs) <= heap;
  }

  InputException refusal(double nodes, double arcs) {
    long megabytes = (long) Math.ceil(heapFor(nodes, arcs) * HEADROOM / MEGABYTE);
    return new InputException(
        String.format(
            Locale.ROOT,
            "a graph of about %,.0f nodes and %,.0f arcs needs a heap of about %,d MB, and this one"
                + " has %,d MB; set JAVA_OPTS=-Xmx%dm",
            nodes,
            arcs,
            megabytes,
            heap / MEGABYTE,
            megabytes));
  }

  private static double heapFor(double nodes, double arcs) {
    return (nodes * BYTES_PER_NODE + arcs * BYTES_PER_ARC) / USABLE + BYTES_BESIDES_THE_GRAPH;
  }
}
