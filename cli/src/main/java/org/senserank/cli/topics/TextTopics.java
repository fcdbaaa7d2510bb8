package org.senserank.cli.topics;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** What the command prints for one text. */
record TextTopics(String file, int sentences, int terms, List<Topic> topics) {
  record Term(String term, int occurrences, double pagerank, boolean attached) {}

  /** Its terms come most frequent first, then by rank. */
  record Topic(int occurrences, double similarity, List<Term> terms) {
    static final List<String> COLUMNS =
        List.of("occurrences", "terms", "similarity", "leading terms");

    private static final int SHOWN_TERMS = 8;

    static Topic of(double similarity, List<Term> terms) {
      Comparator<Term> rising =
          Comparator.comparingInt(Term::occurrences).thenComparingDouble(Term::pagerank);
      return new Topic(
          terms.stream().mapToInt(Term::occurrences).sum(),
          similarity,
          terms.stream().sorted(rising.reversed()).toList());
    }

    List<Object> cells() {
      String leading =
          terms.stream().limit(SHOWN_TERMS).map(Term::term).collect(Collectors.joining(", "));
      return List.of(occurrences, terms.size(), similarity, leading);
    }
  }
}
