package org.senserank.internal.labels;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.senserank.internal.analysis.Vocabulary;

/** The possible labels of one cluster at a time, and the choice among them. */
final class Candidates {
  /** Less than this is no noun phrase. */
  static final float LEAST_FORM = 0.25f;

  private static final int SEEDS = 4;
  private static final int FURTHER_SEEDS = 3;
  private static final int MOST_TITLE_SEEDS = 4;

  // What a further label must be by itself.
  private static final float LEAST_PRECISION = 0.5f;
  private static final float LEAST_QUALITY = 0.5f;
  private static final float LEAST_ABOUTNESS = 0.3f;

  /** One result's wording is a poor name for several, however good its words are. */
  private static final float LONE_HOLDER = 0.2f;

  private final KeyTerms keyTerms;
  private final PhraseFinder phrases;
  private final CategoryLabels categories;
  private final List<Candidate> taken = new ArrayList<>();
  private final List<Candidate> candidates = new ArrayList<>();
  private final BitSet seeds = new BitSet();

  Candidates(KeyTerms keyTerms, PhraseFinder phrases, CategoryLabels categories) {
    this.keyTerms = keyTerms;
    this.phrases = phrases;
    this.categories = categories;
  }

  /** Turns to the cluster that the key terms have read. */
  void findFor(int[] members) {
    candidates.clear();
    seeds.clear();
    categories.addCandidates(members, keyTerms, candidates);
    growFrom(keyTerms.seeds(SEEDS));
    int titles = 0;
    for (int i = 0; i < members.length && titles < MOST_TITLE_SEEDS; i++) {
      int qualifier = phrases.qualifierInTitle(members[i]);
      if (qualifier != Vocabulary.UNSHARED && keyTerms.score(qualifier) > 0) {
        titles += seeds.get(qualifier) ? 0 : 1;
        growFrom(qualifier);
      }
    }
  }

  /** Adds the phrases that grow from these terms of the vocabulary. */
  void growFrom(int... numbers) {
    for (int number : numbers) {
      if (!seeds.get(number)) {
        seeds.set(number);
        phrases.addCandidates(number, candidates);
      }
    }
  }

  /** Keeps labels, and their near-repeats, from all later clusters. */
  void take(List<Candidate> labels) {
    taken.addAll(labels);
  }

  /** The best name for the whole cluster, however poor, that shares no term with these. */
  @Nullable Candidate best(List<Candidate> earlier) {
    float[] ceilings = new float[candidates.size()];
    for (int i = 0; i < ceilings.length; i++) {
      Candidate candidate = candidates.get(i);
      ceilings[i] =
          candidate.quality()
              * generality(candidate.holders().inside())
              * (candidate.holders().memberCount() > 1 ? 1 : LONE_HOLDER);
    }
    return best(ceilings, earlier, 0);
  }

  /** The best label for the members that have none. It must be a good label by itself. */
  @Nullable Candidate bestFurther(
      Coverage coverage, List<Candidate> earlier, float leastGain, boolean onlyQualifiers) {
    if (!earlier.isEmpty()) {
      growFrom(keyTerms.seedsAmong(coverage, FURTHER_SEEDS));
    }
    float[] ceilings = new float[candidates.size()];
    for (int i = 0; i < ceilings.length; i++) {
      Candidate candidate = candidates.get(i);
      Holders holders = candidate.holders();
      if (holders.memberCount() > 1
          && (candidate.qualifiesQuery() || !onlyQualifiers)
          && candidate.quality() >= LEAST_QUALITY
          && holders.precision() >= LEAST_PRECISION
          && holders.meanAboutness() >= LEAST_ABOUTNESS) {
        float gain = coverage.gain(holders);
        ceilings[i] = gain >= leastGain ? candidate.quality() * generality(gain) : 0;
      }
    }
    return best(ceilings, earlier, LEAST_FORM);
  }

  /** A candidate scores its ceiling times its form, which is at most 1. */
  private @Nullable Candidate best(float[] ceilings, List<Candidate> earlier, float leastForm) {
    Candidate best = null;
    float bestScore = 0;
    for (int i = highest(ceilings); i >= 0 && ceilings[i] > bestScore; i = highest(ceilings)) {
      Candidate candidate = candidates.get(i);
      if (isNew(candidate, earlier)) {
        float form = candidate.wording().form();
        if (ceilings[i] * form > bestScore
            && form >= leastForm
            && isNewText(candidate.wording().text(), earlier)) {
          best = candidate;
          bestScore = ceilings[i] * form;
        }
      }
      ceilings[i] = 0;
    }
    return best;
  }

  /** The power 5/4, so that a word which most members share beats a finer one which few do. */
  private static float generality(float holders) {
    return holders * (float) Math.sqrt(Math.sqrt(holders));
  }

  private static int highest(float[] scores) {
    int best = scores.length - 1;
    for (int i = best - 1; i >= 0; i--) {
      best = scores[i] >= scores[best] ? i : best;
    }
    return best;
  }

  private boolean isNew(Candidate candidate, List<Candidate> earlier) {
    for (Candidate label : earlier) {
      if (candidate.sharesTermWith(label)) {
        return false;
      }
    }
    for (Candidate label : taken) {
      if (candidate.nearlyRepeats(label)) {
        return false;
      }
    }
    return true;
  }

  boolean isNewText(String text, List<Candidate> earlier) {
    return !hasText(earlier, text) && !hasText(taken, text);
  }

  private static boolean hasText(List<Candidate> labels, String text) {
    for (Candidate label : labels) {
      if (label.wording().text().equalsIgnoreCase(text)) {
        return true;
      }
    }
    return false;
  }
}
