package org.senserank.cli.topics;

import java.util.Comparator;
import java.util.List;

/** What the command prints for one text. */
record TextTopics(String file, int sentences, int terms, List<Topic> topics) {
  record Term(String term, int occurrences, double pagerank, boolean attached) {}

  /** Its terms come most frequent first, then by rank. */
  record Topic(int occurrences, double similarity, List<Term> terms) {
    static Topic of(double similarity, List<Term> terms) {
      Comparator<Term> rising =
          Comparator.comparingInt(Term::occurrences).thenComparingDouble(Term::pagerank);
      return new Topic(
          terms.stream().mapToInt(Term::occurrences).sum(),
          similarity,
          terms.stream().sorted(rising.reversed()).toList());
    }
  }
}
