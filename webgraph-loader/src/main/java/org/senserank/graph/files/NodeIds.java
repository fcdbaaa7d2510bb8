package org.senserank.graph.files;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import org.senserank.graph.GraphBuilder;

/** The node that each of a file's ids stands for. Ids may have gaps and come in any order. */
final class NodeIds {
  static final int UNKNOWN = -2;

  private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;

  private final GraphBuilder graph;
  private final boolean named;
  private final Long2IntOpenHashMap scattered = new Long2IntOpenHashMap();
  private int[] dense = new int[0];
  private long count;

  /** Unless the ids are named by a vertices file, each is its own name. */
  NodeIds(GraphBuilder graph, boolean named) {
    this.graph = graph;
    this.named = named;
    scattered.defaultReturnValue(UNKNOWN);
  }

  boolean named() {
    return named;
  }

  long count() {
    return count;
  }

  /** The id's node, or {@link #UNKNOWN} if the vertices lack it. */
  int node(long id) {
    int node = id < dense.length ? dense[(int) id] : UNKNOWN;
    if (node == UNKNOWN) {
      node = scattered.get(id);
    }
    if (node == UNKNOWN && !named) {
      node = graph.node(Long.toString(id));
      put(id, node);
    }
    return node;
  }

  void put(long id, int node) {
    count++;
    // One huge id must not cost a huge array.
    if (id >= dense.length && id < Math.min(4 * count + 1024, LONGEST_ARRAY)) {
      int length = dense.length;
      dense = Arrays.copyOf(dense, (int) Math.min(id + id / 2 + 1, LONGEST_ARRAY));
      Arrays.fill(dense, length, dense.length, UNKNOWN);
    }
    if (id < dense.length) {
      dense[(int) id] = node;
    } else {
      scattered.put(id, node);
    }
  }

  String outOfRange(long id) {
    return "id " + id + " is out of range: it is not among the " + count + " vertices";
  }
}
