package org.senserank.internal.details;

import java.util.BitSet;
import java.util.function.IntToDoubleFunction;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.Role;
import org.senserank.internal.analysis.Vocabulary;

/** Chooses the result that stands for a sense: a central one, and of those the best linked. */
public final class Representative {
  /** Link rank decides among the members that are at least this central, relative to the best. */
  private static final double NEARLY_AS_CENTRAL = 0.75;

  /** The passage comes from the representative, so one that cannot show the query counts less. */
  private static final double WITHOUT_QUERY = 0.25;

  private Representative() {}

  /**
   * The hit that stands for these members.
   *
   * @param strengths how firmly each member belongs
   * @param termScores how well each term of the vocabulary stands for the sense
   */
  public static int of(
      Hits hits, int[] members, float[] strengths, IntToDoubleFunction termScores) {
    double[] centralities = new double[members.length];
    int central = 0;
    for (int member = 0; member < members.length; member++) {
      hits.checkCancelledAt(member);
      centralities[member] =
          (1 + strengths[member]) * typicality(hits, members[member], termScores);
      central = centralities[member] > centralities[central] ? member : central;
    }
    int chosen = central;
    for (int member = 0; member < members.length; member++) {
      if (centralities[member] >= NEARLY_AS_CENTRAL * centralities[central]
          && knownRank(hits, members[member]) > knownRank(hits, members[chosen])) {
        chosen = member;
      }
    }
    return members[chosen];
  }

  /** The cosine of the hit's terms with the sense's, up to a shared factor, times its focus. */
  private static double typicality(Hits hits, int hit, IntToDoubleFunction termScores) {
    Corpus corpus = hits.corpus();
    BitSet terms = new BitSet();
    double total = 0;
    int mentions = 0;
    int end = corpus.firstTokenOfDocument(hit + 1);
    for (int token = corpus.firstTokenOfDocument(hit); token < end; token++) {
      mentions += hits.isQuery(token) ? 1 : 0;
      if (hits.role(token) == Role.CONTENT && !terms.get(corpus.term(token))) {
        terms.set(corpus.term(token));
        int number = hits.vocabulary().numberAt(token);
        total += number == Vocabulary.UNSHARED ? 0 : termScores.applyAsDouble(number);
      }
    }
    // A text that keeps naming the query is about it.
    double focus = mentions == 0 ? WITHOUT_QUERY : 1 + Math.log(mentions) / 2;
    return focus * total / Math.sqrt(Math.max(1, terms.cardinality()));
  }

  private static double knownRank(Hits hits, int hit) {
    return hits.document(hit).hasRank() ? hits.document(hit).rank() : 0;
  }
}
