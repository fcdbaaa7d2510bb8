package org.senserank.cli.demo;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.senserank.evaluation.data.Topic;

/**
 * What the demo asks Solr for a user's words.
 *
 * @param topic the labelled query that the words spell, if there is one
 */
record Search(String words, @Nullable Topic topic) {
  private static final int CLUSTERED_HITS = 100;

  static Search of(String words, List<Topic> topics) {
    return new Search(
        words,
        topics.stream()
            .filter(each -> each.query().equalsIgnoreCase(words))
            .findFirst()
            .orElse(null));
  }

  /** A labelled query gets the very list that was labelled, so that its scores mean something. */
  Map<String, String> matching() {
    if (topic == null) {
      return Map.of("q", words, "q.op", "AND");
    }
    return Map.of(
        "q",
        "*:*",
        "fq",
        "{!term f=topic}" + topic.id(),
        "sort",
        "position asc",
        "queryHint",
        topic.query(),
        "hl.q",
        topic.query(),
        "hl.qparser",
        "edismax");
  }

  Map<String, String> clustering() {
    int rows = topic == null ? CLUSTERED_HITS : topic.hits().size();
    return Map.of("clustering", "true", "rows", String.valueOf(rows), "fl", "id,title,url");
  }
}
