package org.senserank.internal.labels;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.Role;

/** Names the clusters of one result list. No label is given twice, so name the largest first. */
public final class Labeller {
  private static final int MOST_NEEDED_LABELS = 3;
  private static final int SEEDS_PER_LABEL = 3;
  private static final int MOST_PARTS = 12;

  /** The share of a cluster's members that a part of it must have. */
  private static final float LEAST_PART = 0.02f;

  // The same for a part that qualifies the query in its own way, and its least size.
  private static final float LEAST_SENSE = 0.07f;
  private static final float FEWEST_IN_SENSE = 3;

  /** A label that this share of the members are about needs no other. */
  private static final float ENOUGH_ALONE = 0.85f;

  /** A further label must bring in this share of the members. */
  private static final float LEAST_GAIN = 0.08f;

  /** Or this share of what the first does, so that a weak first label does not stand alone. */
  private static final float LEAST_GAIN_BESIDE_FIRST = 0.2f;

  // And at least one member that is about it, or two once the cluster has more than a few.
  private static final float ONE_MEMBER = 0.9f;
  private static final float TWO_MEMBERS = 1.5f;
  private static final int FEW_MEMBERS = 4;

  // What a true name must have: the coverage of all its labels, and the rest for the first.
  private static final float TRUE_COVERAGE = 0.66f;
  private static final float TRUE_PRECISION = 0.3f;

  /** A label draws in its other holders only if most are members already. */
  private static final float FOLLOWED_PRECISION = 0.5f;

  private final Hits hits;
  private final int maxLabels;
  private final KeyTerms keyTerms;
  private final Wording wording;
  private final Candidates candidates;
  private int unnamed;

  /** With {@code maxLabels} 0, a cluster gets as many labels as it needs, up to three. */
  public Labeller(Hits hits, int maxLabels) {
    this.hits = hits;
    this.maxLabels = maxLabels;
    keyTerms = new KeyTerms(hits);
    Ideographs ideographs = new Ideographs(hits, keyTerms.lexicon());
    wording = new Wording(hits, keyTerms, ideographs);
    candidates =
        new Candidates(
            keyTerms,
            new PhraseFinder(hits, keyTerms, wording, ideographs),
            CategoryLabels.of(hits));
  }

  /** Works out how the cluster of these hits can be named. Valid until the next call. */
  public Naming name(int[] members) {
    turnTo(members);
    Naming naming = new Naming(members);
    hits.checkCancelled();
    return naming;
  }

  /** Disjoint sets of places in {@code members}, each of which one label holds for. */
  public List<int[]> partsOf(int[] members) {
    turnTo(members);
    return parts(members, false);
  }

  private void turnTo(int[] members) {
    keyTerms.read(members);
    candidates.findFor(members);
  }

  private List<int[]> parts(int[] members, boolean onlyQualifiers) {
    float leastGain =
        onlyQualifiers
            ? Math.max(FEWEST_IN_SENSE, LEAST_SENSE * members.length)
            : Math.max(TWO_MEMBERS, LEAST_PART * members.length);
    Coverage coverage = new Coverage(members.length);
    List<Candidate> labels = new ArrayList<>();
    List<int[]> parts = new ArrayList<>();
    while (labels.size() < MOST_PARTS) {
      Candidate next = candidates.bestFurther(coverage, labels, leastGain, onlyQualifiers);
      if (next == null) {
        break;
      }
      labels.add(next);
      int[] part = coverage.add(next.holders());
      if (hasTwoPages(part, members)) {
        parts.add(part);
      }
      hits.checkCancelled();
    }
    return parts;
  }

  /** Copies of one page make no sense of their own. */
  private boolean hasTwoPages(int[] places, int[] members) {
    int[] originals = hits.originals();
    for (int place : places) {
      if (originals[members[place]] != originals[members[places[0]]]) {
        return true;
      }
    }
    return false;
  }

  /** The best labels for a cluster. The caller takes either its labels or its parts. */
  public final class Naming {
    private final int[] members;
    private final Coverage coverage;

    /** The best label, and those that it takes to cover the rest. */
    private final List<Candidate> needed = new ArrayList<>();

    private Naming(int[] members) {
      this.members = members;
      coverage = new Coverage(members.length);

      Candidate next = candidates.best(needed);
      while (next != null) {
        needed.add(next);
        coverage.add(next.holders());
        boolean enough = needed.size() == MOST_NEEDED_LABELS || firstLabelShare() >= ENOUGH_ALONE;
        next = enough ? null : candidates.bestFurther(coverage, needed, leastGain(), false);
      }
    }

    private float leastGain() {
      float share = Math.min(LEAST_GAIN, LEAST_GAIN_BESIDE_FIRST * firstLabelShare());
      return Math.max(
          members.length > FEW_MEMBERS ? TWO_MEMBERS : ONE_MEMBER, share * members.length);
    }

    /** The share of the members that hold one of the labels. */
    public float coverage() {
      return coverage.share();
    }

    /** The same without the pages that have a label only in passing. */
    public float namedShare() {
      return coverage.namedShare();
    }

    /** How much of the cluster is about its first label, from 0 to 1. */
    public float firstLabelShare() {
      return needed.isEmpty() ? 0 : needed.get(0).holders().inside() / members.length;
    }

    /**
     * What a visitor learns from the first label: about 1 for each member that has it as a plain,
     * rare noun. 0 unless the labels hold for most members, and for few other results.
     */
    public float worth() {
      if (coverage() <= TRUE_COVERAGE) {
        return 0;
      }
      Candidate first = needed.get(0);
      Holders holders = first.holders();
      float form = first.wording().form();
      return holders.memberCount() > 1
              && holders.precision() >= TRUE_PRECISION
              && form >= Candidates.LEAST_FORM
          ? first.quality() * form * (float) Math.sqrt(holders.memberCount() * holders.inside())
          : 0;
    }

    /** The members that hold one of the labels, and the other results that are about one. */
    public BitSet holders() {
      BitSet holders = new BitSet(hits.size());
      for (int place = 0; place < members.length; place++) {
        holders.set(members[place], coverage.holds(place));
      }
      for (Candidate label : needed) {
        if (label.holders().precision() >= FOLLOWED_PRECISION) {
          label.holders().addFollowersTo(holders);
        }
      }
      return holders;
    }

    /** Best first, and never empty. No later cluster gets them. */
    public List<String> labels() {
      List<Candidate> labels = new ArrayList<>(needed);
      if (labels.isEmpty()) {
        labels.add(lastResort(members));
      }
      // Labels past the needed ones are not reserved: no name depends on how many are wanted.
      candidates.take(labels);
      addFurther(labels);
      List<String> texts = new ArrayList<>();
      for (int i = 0; i < labels.size() && (maxLabels == 0 || i < maxLabels); i++) {
        texts.add(labels.get(i).wording().text());
      }
      return texts;
    }

    /** Those parts that each qualify the query in one way: "food chain", "chain reaction". */
    public List<int[]> qualifiedParts() {
      return Labeller.this.parts(members, true);
    }

    /** As {@link #partsOf}. */
    public List<int[]> parts() {
      return Labeller.this.parts(members, false);
    }
  }

  private void addFurther(List<Candidate> labels) {
    if (labels.size() < maxLabels) {
      long seeds = SEEDS_PER_LABEL * (2L + maxLabels);
      candidates.growFrom(keyTerms.best((int) Math.min(Integer.MAX_VALUE, seeds)));
    }
    while (labels.size() < maxLabels) {
      Candidate next = candidates.best(labels);
      if (next == null) {
        return;
      }
      labels.add(next);
      hits.checkCancelled();
    }
  }

  /** For members that share no usable word: a word of one of them, or else a number. */
  private Candidate lastResort(int[] members) {
    candidates.growFrom(keyTerms.best(SEEDS_PER_LABEL));
    Candidate ofOneMember = candidates.best(List.of());
    if (ofOneMember != null) {
      return ofOneMember;
    }
    Corpus corpus = hits.corpus();
    for (int hit : members) {
      int end = corpus.firstTokenOfDocument(hit + 1);
      for (int token = corpus.firstTokenOfDocument(hit); token < end; token++) {
        if (hits.role(token) == Role.CONTENT
            && keyTerms.lexicon().canName(corpus.spelling(corpus.term(token)))) {
          Wording.Choice word = wording.at(token, token);
          if (word.form() >= Candidates.LEAST_FORM
              && candidates.isNewText(word.text(), List.of())) {
            return new Candidate(
                new int[] {corpus.term(token)}, false, Holders.NONE, 0, () -> word);
          }
        }
      }
    }
    Wording.Choice number = new Wording.Choice("Group " + ++unnamed, 0);
    return new Candidate(new int[0], false, Holders.NONE, 0, () -> number);
  }
}
