package org.senserank;

import java.util.List;

/**
 * One sense.
 *
 * @param labels phrases from the results' text, best first; never empty
 * @param score the cluster's size times how tightly it holds together
 * @param members positions in the list that was clustered, ascending; those of subclusters too
 * @param subclusters disjoint subtopics, which need not cover every member; empty at one level
 */
public record Cluster(
    List<String> labels, double score, List<Integer> members, List<Cluster> subclusters) {

  public Cluster {
    labels = List.copyOf(labels);
    members = List.copyOf(members);
    subclusters = List.copyOf(subclusters);
  }

  /** The best label. */
  public String label() {
    return labels.get(0);
  }
}
