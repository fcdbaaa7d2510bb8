package org.senserank;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.senserank.Explanation.Evidence;
import org.senserank.Explanation.Term;
import org.senserank.Explanation.TermLink;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.Role;
import org.senserank.internal.details.KeyTerms;
import org.senserank.internal.math.Affinity;

/** Works out the evidence for each cluster. Only a request for an explanation pays for it. */
final class Explainer {
  private static final int TERMS_SHOWN = 12;

  private Explainer() {}

  static List<Evidence> evidence(
      Hits hits, List<int[]> clusters, Map<Signal, Affinity> affinities) {
    Map<Signal, double[]> totals = new EnumMap<>(Signal.class);
    affinities.forEach(
        (signal, affinity) -> totals.put(signal, totalsWithin(clusters, affinity, hits)));
    List<Evidence> evidence = new ArrayList<>();
    for (int[] members : clusters) {
      KeyTerms keyTerms = new KeyTerms(hits, members);
      int[] numbers = keyTerms.best(TERMS_SHOWN);
      int[] terms = Arrays.stream(numbers).map(hits.vocabulary()::term).toArray();
      List<String> words = keyTerms.spellings(numbers);
      List<Term> shown = new ArrayList<>();
      for (int i = 0; i < terms.length; i++) {
        shown.add(new Term(words.get(i), keyTerms.score(numbers[i]) / keyTerms.score(numbers[0])));
      }
      evidence.add(
          new Evidence(
              List.copyOf(shown),
              shares(totals, evidence.size()),
              links(hits, members, terms, words)));
    }
    return List.copyOf(evidence);
  }

  /** For each group, the affinity of all pairs of its members. */
  private static double[] totalsWithin(List<int[]> clusters, Affinity affinity, Hits hits) {
    int size = hits.size();
    int width = Affinity.LANES;
    double[] totals = new double[clusters.size()];
    float[] diagonal = new float[size];
    affinity.addDiagonal(diagonal);
    for (int first = 0; first < totals.length; first += width) {
      float[] indicators = new float[size * width];
      float[] sums = new float[size * width];
      for (int lane = 0; lane < Math.min(width, totals.length - first); lane++) {
        for (int hit : clusters.get(first + lane)) {
          indicators[hit * width + lane] = 1;
        }
      }
      affinity.addProduct(indicators, sums, width);
      for (int at = 0; at < sums.length; at++) {
        if (indicators[at] > 0) {
          totals[first + at % width] += sums[at] - diagonal[at / width];
        }
      }
      hits.checkCancelled();
    }
    return totals;
  }

  private static Map<Signal, Double> shares(Map<Signal, double[]> totals, int group) {
    double sum = totals.values().stream().mapToDouble(each -> Math.max(0, each[group])).sum();
    Map<Signal, Double> shares = new EnumMap<>(Signal.class);
    totals.forEach(
        (signal, each) -> shares.put(signal, sum > 0 ? Math.max(0, each[group]) / sum : 0));
    return Collections.unmodifiableMap(shares);
  }

  private static List<TermLink> links(Hits hits, int[] members, int[] terms, List<String> words) {
    Corpus corpus = hits.corpus();
    int[][] shared = new int[terms.length][terms.length];
    for (int hit : members) {
      for (int sentence = corpus.firstSentence(hit);
          sentence < corpus.firstSentence(hit + 1);
          sentence++) {
        int present = presentIn(hits, sentence, terms);
        for (int a = present; a != 0; a &= a - 1) {
          for (int b = a & (a - 1); b != 0; b &= b - 1) {
            shared[Integer.numberOfTrailingZeros(a)][Integer.numberOfTrailingZeros(b)]++;
          }
        }
      }
      hits.checkCancelled();
    }
    List<TermLink> links = new ArrayList<>();
    for (int a = 0; a < terms.length; a++) {
      for (int b = a + 1; b < terms.length; b++) {
        if (shared[a][b] > 0) {
          links.add(new TermLink(words.get(a), words.get(b), shared[a][b]));
        }
      }
    }
    return List.copyOf(links);
  }

  /** One bit for each of the terms that the sentence holds. */
  private static int presentIn(Hits hits, int sentence, int[] terms) {
    Corpus corpus = hits.corpus();
    int present = 0;
    for (int token = corpus.firstToken(sentence);
        token < corpus.firstToken(sentence + 1);
        token++) {
      for (int i = 0; i < terms.length; i++) {
        present |= corpus.term(token) == terms[i] && hits.role(token) == Role.CONTENT ? 1 << i : 0;
      }
    }
    return present;
  }
}
