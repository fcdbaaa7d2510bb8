package org.senserank;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A partition of a result list: each result is in one cluster or among the other topics.
 *
 * @param clusters the senses, largest first
 * @param otherTopics positions of the results that fit no cluster, ascending
 * @param ambiguity the estimated chance that the results hold several senses; 0 unless the
 *     algorithm is SenseRank
 * @param explanation present if {@link Options.Builder#explain} asked for it
 */
public record Clustering(
    List<Cluster> clusters,
    List<Integer> otherTopics,
    double ambiguity,
    @Nullable Explanation explanation) {

  public Clustering {
    clusters = List.copyOf(clusters);
    otherTopics = List.copyOf(otherTopics);
  }

  /** Clusters from elsewhere, with no estimate of ambiguity. */
  public Clustering(
      List<Cluster> clusters, List<Integer> otherTopics, @Nullable Explanation explanation) {
    this(clusters, otherTopics, 0, explanation);
  }

  Clustering withExplanation(Explanation explanation) {
    return new Clustering(clusters, otherTopics, ambiguity, explanation);
  }

  /** Every result's position once, ordered so that the first few cover the senses. */
  public List<Integer> diversifiedOrder() {
    return Diversifier.order(clusters.stream().map(Cluster::members).toList(), otherTopics);
  }
}
