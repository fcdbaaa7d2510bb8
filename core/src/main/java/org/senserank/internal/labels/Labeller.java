package org.senserank.internal.labels;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.Role;
import org.senserank.internal.analysis.Vocabulary;

/** Names the clusters of one result list. No label is given twice, so name the largest first. */
public final class Labeller {
  private static final int MOST_NEEDED_LABELS = 3;
  private static final int SEEDS = 6;
  private static final int FURTHER_SEEDS = 4;
  private static final int MOST_TITLE_SEEDS = 4;
  private static final int MOST_PARTS = 12;
  private static final int SMALLEST_PART = 3;

  /** The share of a cluster's members that a part of it must have. */
  private static final float LEAST_PART = 0.02f;

  /** A label that holds for this share of the members needs no other. */
  private static final float ENOUGH_ALONE = 0.85f;

  /** A further label must bring in this share of the members. */
  private static final float LEAST_GAIN = 0.05f;

  // What a further label must be by itself.
  private static final float LEAST_PRECISION = 0.5f;
  private static final float LEAST_QUALITY = 0.25f;
  private static final float LEAST_ABOUTNESS = 0.3f;
  private static final float LEAST_FORM = 0.25f;

  // What a true name must have: the coverage of all its labels, and the rest for the first.
  private static final float TRUE_COVERAGE = 0.66f;
  private static final float TRUE_PRECISION = 0.3f;

  /** One result's wording is a poor name for several, however good its words are. */
  private static final float LONE_HOLDER = 0.2f;

  private final Hits hits;
  private final int maxLabels;
  private final KeyTerms keyTerms;
  private final Wording wording;
  private final PhraseFinder phrases;
  private final CategoryLabels categories;
  private final List<Candidate> taken = new ArrayList<>();
  private final List<Candidate> candidates = new ArrayList<>();
  private final BitSet seeds = new BitSet();
  private int unnamed;

  /** With {@code maxLabels} 0, a cluster gets as many labels as it needs, up to three. */
  public Labeller(Hits hits, int maxLabels) {
    this.hits = hits;
    this.maxLabels = maxLabels;
    keyTerms = new KeyTerms(hits);
    wording = new Wording(hits, keyTerms);
    phrases = new PhraseFinder(hits, keyTerms, wording);
    categories = CategoryLabels.of(hits);
  }

  /** Works out how the cluster of these hits can be named. Valid until the next call. */
  public Naming name(int[] members) {
    keyTerms.read(members);
    findCandidates(members);
    BitSet uncovered = setOf(members);
    List<Candidate> needed = needed(uncovered);
    hits.checkCancelled();
    return new Naming(members, needed, 1 - (float) uncovered.cardinality() / members.length);
  }

  /** The best labels for a cluster. The caller takes either its labels or its parts. */
  public final class Naming {
    private final int[] members;
    private final List<Candidate> needed;
    private final float coverage;

    private Naming(int[] members, List<Candidate> needed, float coverage) {
      this.members = members;
      this.needed = needed;
      this.coverage = coverage;
    }

    /** The share of the members that hold one of the labels. */
    public float coverage() {
      return coverage;
    }

    /** Whether the labels hold for most members, and for few other results. */
    public boolean isTrue() {
      return coverage > TRUE_COVERAGE && canLead(needed.get(0));
    }

    /** Best first, and never empty. No later cluster gets them. */
    public List<String> labels() {
      List<Candidate> labels = new ArrayList<>(needed);
      if (labels.isEmpty()) {
        labels.add(lastResort(members));
      }
      // Labels past the needed ones are not reserved: no name depends on how many are wanted.
      taken.addAll(labels);
      addFurther(labels, members);
      List<String> texts = new ArrayList<>();
      for (int i = 0; i < labels.size() && (maxLabels == 0 || i < maxLabels); i++) {
        texts.add(labels.get(i).wording().text());
      }
      return texts;
    }

    /** Disjoint sets of members, each of which one label holds for. They need not cover all. */
    public List<BitSet> parts() {
      int leastSize = Math.max(SMALLEST_PART, (int) (LEAST_PART * members.length));
      BitSet rest = setOf(members);
      List<Candidate> labels = new ArrayList<>();
      List<BitSet> parts = new ArrayList<>();
      Candidate next = best(rest, labels, leastSize);
      while (next != null && parts.size() < MOST_PARTS) {
        BitSet part = (BitSet) rest.clone();
        next.holders().removeFrom(rest);
        part.andNot(rest);
        parts.add(part);
        labels.add(next);
        growFrom(keyTerms.bestAmong(rest, FURTHER_SEEDS));
        next = best(rest, labels, leastSize);
        hits.checkCancelled();
      }
      return parts;
    }
  }

  private static BitSet setOf(int[] members) {
    BitSet set = new BitSet();
    for (int member : members) {
      set.set(member);
    }
    return set;
  }

  private static boolean canLead(Candidate label) {
    Holders holders = label.holders();
    return holders.memberCount() > 1
        && holders.precision() >= TRUE_PRECISION
        && label.quality() * holders.meanAboutness() >= LEAST_QUALITY
        && label.wording().form() >= LEAST_FORM;
  }

  private void findCandidates(int[] members) {
    candidates.clear();
    seeds.clear();
    categories.addCandidates(members, keyTerms, candidates);
    growFrom(keyTerms.best(SEEDS));
    int titles = 0;
    for (int i = 0; i < members.length && titles < MOST_TITLE_SEEDS; i++) {
      int qualifier = phrases.qualifierInTitle(members[i]);
      if (qualifier != Vocabulary.UNSHARED && keyTerms.score(qualifier) > 0) {
        titles += seeds.get(qualifier) ? 0 : 1;
        growFrom(qualifier);
      }
    }
  }

  private void growFrom(int... numbers) {
    for (int number : numbers) {
      if (!seeds.get(number)) {
        seeds.set(number);
        phrases.addCandidates(number, candidates);
      }
    }
  }

  /** The best label, and those that it takes to cover the rest. Clears the members they cover. */
  private List<Candidate> needed(BitSet uncovered) {
    int size = uncovered.cardinality();
    List<Candidate> labels = new ArrayList<>();
    Candidate next = best(uncovered, labels, 0);
    while (next != null) {
      labels.add(next);
      next.holders().removeFrom(uncovered);
      if (labels.size() == MOST_NEEDED_LABELS
          || (labels.size() == 1 && size - uncovered.cardinality() >= ENOUGH_ALONE * size)) {
        break;
      }
      growFrom(keyTerms.bestAmong(uncovered, FURTHER_SEEDS));
      next = best(uncovered, labels, (int) Math.ceil(LEAST_GAIN * size));
    }
    return labels;
  }

  private void addFurther(List<Candidate> labels, int[] members) {
    if (labels.size() < maxLabels) {
      growFrom(keyTerms.best((int) Math.min(Integer.MAX_VALUE, SEEDS + 3L * maxLabels)));
    }
    while (labels.size() < maxLabels) {
      Candidate next = best(setOf(members), labels, 0);
      if (next == null) {
        return;
      }
      labels.add(next);
      hits.checkCancelled();
    }
  }

  /**
   * The candidate that best names some of the members.
   *
   * @param leastGain if positive, it must bring in so many of them and be a good label by itself
   */
  private @Nullable Candidate best(BitSet part, List<Candidate> earlier, int leastGain) {
    float[] ceilings = new float[candidates.size()];
    for (int i = 0; i < ceilings.length; i++) {
      Holders holders = candidates.get(i).holders();
      boolean shared = holders.memberCount() > 1;
      if (leastGain == 0
          || (shared
              && candidates.get(i).quality() >= LEAST_QUALITY
              && holders.precision() >= LEAST_PRECISION
              && holders.countIn(part) >= leastGain
              && holders.inside(part) >= LEAST_ABOUTNESS * holders.countIn(part))) {
        ceilings[i] =
            candidates.get(i).quality()
                * generality(holders.inside(part))
                * (shared ? 1 : LONE_HOLDER);
      }
    }
    Candidate best = null;
    float bestScore = 0;
    for (int i = highest(ceilings); i >= 0 && ceilings[i] > bestScore; i = highest(ceilings)) {
      Candidate candidate = candidates.get(i);
      if (isNew(candidate, earlier)) {
        float form = candidate.wording().form();
        if (ceilings[i] * form > bestScore
            && (leastGain == 0 || form >= LEAST_FORM)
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

  private boolean isNewText(String text, List<Candidate> earlier) {
    for (List<Candidate> labels : List.of(earlier, taken)) {
      for (Candidate label : labels) {
        if (label.wording().text().equalsIgnoreCase(text)) {
          return false;
        }
      }
    }
    return true;
  }

  /** For members that share no usable word: a word of one of them, or else a number. */
  private Candidate lastResort(int[] members) {
    Corpus corpus = hits.corpus();
    for (int hit : members) {
      int end = corpus.firstTokenOfDocument(hit + 1);
      for (int token = corpus.firstTokenOfDocument(hit); token < end; token++) {
        if (hits.role(token) == Role.CONTENT
            && keyTerms.lexicon().canName(corpus.spelling(corpus.term(token)))) {
          Wording.Choice word = wording.at(token, token);
          if (word.form() >= LEAST_FORM && isNewText(word.text(), List.of())) {
            return new Candidate(new int[] {corpus.term(token)}, new Holders(), 0, () -> word);
          }
        }
      }
    }
    Wording.Choice number = new Wording.Choice("Group " + ++unnamed, 0);
    return new Candidate(new int[0], new Holders(), 0, () -> number);
  }
}
