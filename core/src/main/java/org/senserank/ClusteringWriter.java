package org.senserank;

import java.util.Arrays;
import java.util.List;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.details.KeyTerms;
import org.senserank.internal.details.Passages;
import org.senserank.internal.details.Representative;
import org.senserank.internal.labels.Entry;
import org.senserank.internal.math.Indexes;
import org.senserank.internal.senses.SenseFinder.Senses;

/** Turns a view's entries into the answer that the caller gets. */
final class ClusteringWriter {
  private static final int KEYWORDS = 8;

  private final Hits hits;
  private final IdOrder order;
  private final Views views;
  private final Options options;

  ClusteringWriter(Hits hits, IdOrder order, Views views, Options options) {
    this.hits = hits;
    this.order = order;
    this.views = views;
    this.options = options;
  }

  Clustering write(List<Entry> entries, Senses found) {
    boolean[] shown = new boolean[hits.size()];
    for (Entry entry : entries) {
      for (int hit : entry.members()) {
        shown[hit] = true;
      }
    }
    return new Clustering(
        entries.stream().map(entry -> cluster(entry, views.within(entry))).toList(),
        order.positions(Indexes.where(shown.length, hit -> !shown[hit])),
        Arrays.stream(found.partition().members()).map(order::positions).toList(),
        rounded(found.ambiguity()),
        null);
  }

  private Cluster cluster(Entry entry, List<Entry> subtopics) {
    double score = 0;
    for (float strength : entry.strengths()) {
      score += strength;
    }
    return new Cluster(
        entry.labels(),
        rounded(score),
        order.positions(entry.members()),
        subtopics.stream().map(subtopic -> cluster(subtopic, List.of())).toList(),
        options.details() ? details(entry, score / entry.members().length) : null,
        views.topicOf(entry));
  }

  private Cluster.Details details(Entry entry, double confidence) {
    KeyTerms keyTerms = new KeyTerms(hits, entry.members());
    List<String> keywords = keyTerms.spellings(keyTerms.best(KEYWORDS));
    int hit = Representative.of(hits, entry.members(), entry.strengths(), keyTerms::score);
    String passage = Passages.of(hits, hit, keyTerms::score);
    return new Cluster.Details(keywords, order.position(hit), passage, rounded(confidence));
  }

  private static double rounded(double value) {
    return Math.round(value * 1000) / 1000.0;
  }
}
