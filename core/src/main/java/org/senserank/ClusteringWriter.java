package org.senserank;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.senserank.NamedGroups.Group;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.details.Passages;
import org.senserank.internal.details.Representative;
import org.senserank.internal.labels.KeyTerms;

/** Turns named groups of hits into the answer that the caller gets. */
final class ClusteringWriter {
  private static final int KEYWORDS = 8;

  private final Hits hits;
  private final IdOrder order;
  private final Options options;
  private @Nullable KeyTerms keyTerms;

  ClusteringWriter(Hits hits, IdOrder order, Options options) {
    this.hits = hits;
    this.order = order;
    this.options = options;
  }

  Clustering write(NamedGroups named, double ambiguity) {
    return new Clustering(
        clusters(named.groups()),
        order.positions(named.partition().strays()),
        rounded(ambiguity),
        null);
  }

  private List<Cluster> clusters(List<Group> groups) {
    List<Cluster> clusters = new ArrayList<>(groups.size());
    for (Group group : groups) {
      clusters.add(cluster(group));
    }
    return clusters;
  }

  private Cluster cluster(Group group) {
    double score = 0;
    for (float strength : group.strengths()) {
      score += strength;
    }
    return new Cluster(
        group.labels(),
        rounded(score),
        order.positions(group.members()),
        clusters(group.subtopics()),
        options.details() ? details(group, score / group.members().length) : null);
  }

  private Cluster.Details details(Group group, double confidence) {
    if (keyTerms == null) {
      keyTerms = new KeyTerms(hits);
    }
    keyTerms.read(group.members());
    List<String> keywords = keyTerms.keywords(KEYWORDS);
    int hit = Representative.of(hits, group.members(), group.strengths(), keyTerms::score);
    String passage = Passages.of(hits, hit, keyTerms::score);
    return new Cluster.Details(keywords, order.position(hit), passage, rounded(confidence));
  }

  private static double rounded(double value) {
    return Math.round(value * 1000) / 1000.0;
  }
}
