package org.senserank.internal.labels;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A possible label of one cluster. Its wording is costly, and worked out only if it may win. */
final class Candidate {
  private final int[] terms;
  private final boolean qualifiesQuery;
  private final Holders holders;
  private final float quality;
  private final Supplier<Wording.Choice> wordings;
  private Wording.@Nullable Choice wording;

  /**
   * @param terms its terms besides the query's
   * @param quality how well it would name a cluster that all held it, and no other result
   */
  Candidate(
      int[] terms,
      boolean qualifiesQuery,
      Holders holders,
      float quality,
      Supplier<Wording.Choice> wordings) {
    this.terms = terms;
    this.qualifiesQuery = qualifiesQuery;
    this.holders = holders;
    this.quality = quality * (float) Math.sqrt(holders.precision());
    this.wordings = wordings;
  }

  int[] terms() {
    return terms;
  }

  /** Whether its holders all write it with the query, as "food chain". */
  boolean qualifiesQuery() {
    return qualifiesQuery;
  }

  Holders holders() {
    return holders;
  }

  float quality() {
    return quality;
  }

  Wording.Choice wording() {
    if (wording == null) {
      wording = wordings.get();
    }
    return wording;
  }

  boolean sharesTermWith(Candidate other) {
    return termsIn(other) > 0;
  }

  /** Whether one of the two only adds words to the other. */
  boolean nearlyRepeats(Candidate other) {
    return (terms.length > 0 && termsIn(other) == terms.length)
        || (other.terms.length > 0 && other.termsIn(this) == other.terms.length);
  }

  private int termsIn(Candidate other) {
    int shared = 0;
    for (int term : terms) {
      for (int otherTerm : other.terms) {
        if (term == otherTerm) {
          shared++;
          break;
        }
      }
    }
    return shared;
  }
}
