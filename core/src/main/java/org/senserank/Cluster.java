package org.senserank;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One sense.
 *
 * @param labels phrases from the results' text, best first; never empty
 * @param score the cluster's size times its confidence
 * @param members positions in the list that was clustered, ascending; those of subclusters too
 * @param subclusters disjoint subtopics, which need not cover every member; empty at one level
 * @param details present if {@link Options.Builder#details} asked for them
 */
public record Cluster(
    List<String> labels,
    double score,
    List<Integer> members,
    List<Cluster> subclusters,
    @Nullable Details details) {

  public Cluster {
    labels = List.copyOf(labels);
    members = List.copyOf(members);
    subclusters = List.copyOf(subclusters);
  }

  /** A cluster without details. */
  public Cluster(
      List<String> labels, double score, List<Integer> members, List<Cluster> subclusters) {
    this(labels, score, members, subclusters, null);
  }

  /**
   * What a search page or a retrieval pipeline shows of a sense.
   *
   * @param keywords its most telling words, best first
   * @param representative the position of its most representative result
   * @param passage plain text from that result, of about 300 characters at most, that shows the
   *     query in this sense
   * @param confidence the estimated share of its results that have one sense, from 0 to 1
   */
  public record Details(
      List<String> keywords, int representative, String passage, double confidence) {
    public Details {
      keywords = List.copyOf(keywords);
    }
  }

  /** The best label. */
  public String label() {
    return labels.get(0);
  }
}
