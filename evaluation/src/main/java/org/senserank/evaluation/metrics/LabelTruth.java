package org.senserank.evaluation.metrics;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.senserank.Cluster;
import org.senserank.SearchResult;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.TextAnalyzer;
import org.senserank.text.Language;

/**
 * How true labels are of their clusters, judged by the text alone. A result holds a label if it has
 * all of the label's words besides the query's, in any form and order.
 *
 * @param coverage the share of the members that hold one of their cluster's labels
 * @param precision the share of the results that hold one of a cluster's labels and are members
 * @param poorlyCovered the share of the clusters with a coverage under a third
 */
public record LabelTruth(double coverage, double precision, double poorlyCovered) {
  private static final double POOR_COVERAGE = 1 / 3.0;

  /** Weighs coverage and precision by cluster size. All are NaN if there are no clusters. */
  public static LabelTruth of(
      List<SearchResult> results, String query, Language language, List<Cluster> clusters) {
    Corpus corpus =
        new Corpus(
            results.stream().map(SearchResult::texts).toList(),
            TextAnalyzer.of(language.locale(), language.customAnalyzer()),
            () -> {});
    List<BitSet> terms =
        IntStream.range(0, results.size()).mapToObj(hit -> termsOf(corpus, hit)).toList();
    List<Integer> queryTerms = Arrays.stream(corpus.termsOf(query)).boxed().toList();
    double covered = 0;
    double precise = 0;
    double poor = 0;
    double members = 0;
    for (Cluster cluster : clusters) {
      BitSet holders = new BitSet();
      for (String label : phrasesOf(cluster)) {
        int[] words =
            Arrays.stream(corpus.termsOf(label))
                .filter(term -> term < 0 || !queryTerms.contains(term))
                .toArray();
        IntStream.range(0, results.size())
            .filter(
                hit ->
                    holds(terms.get(hit), words) || results.get(hit).categories().contains(label))
            .forEach(holders::set);
      }
      int size = cluster.members().size();
      double inside = (double) cluster.members().stream().filter(holders::get).count();
      covered += inside;
      precise += holders.isEmpty() ? 0 : size * inside / holders.cardinality();
      poor += inside < POOR_COVERAGE * size ? 1 : 0;
      members += size;
    }
    return new LabelTruth(covered / members, precise / members, poor / clusters.size());
  }

  private static boolean holds(BitSet terms, int[] words) {
    return words.length > 0 && Arrays.stream(words).allMatch(term -> term >= 0 && terms.get(term));
  }

  private static BitSet termsOf(Corpus corpus, int hit) {
    BitSet terms = new BitSet();
    IntStream.range(corpus.firstTokenOfDocument(hit), corpus.firstTokenOfDocument(hit + 1))
        .forEach(token -> terms.set(corpus.term(token)));
    return terms;
  }

  /** A broad group's label lists its parts, and holds for a result if one of them does. */
  private static List<String> phrasesOf(Cluster cluster) {
    return cluster.labels().stream()
        .flatMap(label -> label.endsWith(", …") ? Stream.of(label.split(", …?")) : Stream.of(label))
        .toList();
  }
}
