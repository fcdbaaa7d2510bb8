package org.senserank.cli.topics;

import java.util.List;
import java.util.function.Predicate;

/**
 * A topic as people see it, in the terminal and in the report.
 *
 * @param core the terms that were not attached afterwards, which alone have a similarity
 */
record TopicSummary(int occurrences, int terms, int core, double similarity, String leadingTerms) {
  static final List<String> COLUMNS =
      List.of("occurrences", "terms", "core terms", "core's similarity", "leading terms");

  private static final int SHOWN_TERMS = 8;

  /** Leads with the commonest terms that can name a topic, or with any if none can. */
  static TopicSummary of(TextTopics.Topic topic, Predicate<String> canName) {
    List<String> all = topic.terms().stream().map(TextTopics.Term::term).toList();
    List<String> naming = all.stream().filter(canName).toList();
    return new TopicSummary(
        topic.occurrences(),
        all.size(),
        (int) topic.terms().stream().filter(term -> !term.attached()).count(),
        topic.similarity(),
        String.join(", ", (naming.isEmpty() ? all : naming).stream().limit(SHOWN_TERMS).toList()));
  }

  Object[] cells() {
    return new Object[] {occurrences, terms, core, similarity, leadingTerms};
  }
}
