package org.senserank.internal.labels;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.Vocabulary;
import org.senserank.internal.math.RowSums;

/** How well each term stands for one cluster. One instance serves the clusters in turn. */
public final class KeyTerms {
  /** The place of a result that is no member. */
  static final int OUTSIDE = -1;

  /** What a vague word says by itself, beside 1 for others. */
  private static final float VAGUE = 0.2f;

  /** This many mentions show a term's commonest spelling as well as all would. */
  private static final int MOST_SPELLINGS = 100;

  private final Hits hits;
  private final Corpus corpus;
  private final Vocabulary vocabulary;
  private final Mentions mentions;
  private final Subjects subjects;
  private final Lexicon lexicon;
  private final RowSums holders;
  private final RowSums inCluster;
  private final RowSums qualifiersInCluster;
  private final RowSums inPart;
  private final RowSums qualifiersInPart;
  private final int[] places;
  private final boolean hasQuery;

  /** By term: what it says whatever the cluster; not a number until it is asked for. */
  private final float[] meanings;

  private int[] members = {};

  public KeyTerms(Hits hits) {
    this.hits = hits;
    corpus = hits.corpus();
    vocabulary = hits.vocabulary();
    mentions = new Mentions(hits);
    subjects = new Subjects(hits, mentions);
    lexicon = Lexicon.of(corpus.locale());
    holders = new RowSums(vocabulary.size());
    inCluster = new RowSums(vocabulary.size());
    qualifiersInCluster = new RowSums(vocabulary.size());
    inPart = new RowSums(vocabulary.size());
    qualifiersInPart = new RowSums(vocabulary.size());
    hasQuery = !hits.search().query().isBlank();
    places = new int[hits.size()];
    Arrays.fill(places, OUTSIDE);
    meanings = new float[vocabulary.size()];
    Arrays.fill(meanings, Float.NaN);
  }

  /** Turns to the cluster of these hits. */
  public void read(int[] cluster) {
    for (int hit : members) {
      places[hit] = OUTSIDE;
    }
    members = cluster;
    holders.clear();
    inCluster.clear();
    qualifiersInCluster.clear();
    for (int place = 0; place < members.length; place++) {
      places[members[place]] = place;
      subjects.addHolder(members[place], holders);
      subjects.add(members[place], inCluster, qualifiersInCluster);
      hits.checkCancelledAt(place);
    }
  }

  /** How much of the cluster is about a term of the vocabulary, and how little else is. */
  public float score(int number) {
    return inCluster.sum(number) * precision(number) * informativeness(number);
  }

  /** The numbers of the terms that score highest, best first. Never filler, a date or a number. */
  public int[] best(int most) {
    return best(inCluster, 1, most);
  }

  /** The {@link #best} terms, each as the cluster most often spells it. */
  public List<String> keywords(int most) {
    return Arrays.stream(best(most)).mapToObj(this::spelling).toList();
  }

  /** How the cluster most often spells a term of the vocabulary, in lower case. */
  public String spelling(int number) {
    Map<String, Integer> counts = new HashMap<>();
    String commonest = corpus.spelling(vocabulary.term(number));
    int seen = 0;
    for (int token : mentions.tokensOf(number)) {
      if (isMember(mentions.hit(token)) && seen++ < MOST_SPELLINGS) {
        String word = corpus.word(token);
        if (counts.merge(word, 1, Integer::sum) > counts.getOrDefault(commonest, 0)) {
          commonest = word;
        }
      }
    }
    return commonest;
  }

  /** The best terms that several members hold, and those that several write beside the query. */
  int[] seeds(int most) {
    return seeds(inCluster, qualifiersInCluster, most);
  }

  /** The {@link #seeds(int) seeds} of the members that have no label yet. */
  int[] seedsAmong(Coverage coverage, int most) {
    inPart.clear();
    qualifiersInPart.clear();
    for (int place = 0; place < members.length; place++) {
      if (!coverage.isNamed(place)) {
        subjects.add(members[place], inPart, qualifiersInPart);
      }
    }
    return seeds(inPart, qualifiersInPart, most);
  }

  private int[] seeds(RowSums aboutness, RowSums qualifiers, int most) {
    int[] subjectTerms = best(aboutness, 2, most);
    Best best = new Best(most);
    for (int nth = 0; nth < qualifiers.size(); nth++) {
      int number = qualifiers.column(nth);
      float count = qualifiers.sum(number);
      if (count > Math.max(1, best.least()) && meaning(number) > 0) {
        best.add(number, count);
      }
    }
    int[] seeds = Arrays.copyOf(subjectTerms, subjectTerms.length + best.count);
    System.arraycopy(best.numbers, 0, seeds, subjectTerms.length, best.count);
    return seeds;
  }

  private int[] best(RowSums aboutness, int leastHolders, int most) {
    Best best = new Best(Math.min(most, aboutness.size()));
    for (int nth = 0; nth < aboutness.size(); nth++) {
      int number = aboutness.column(nth);
      float least = best.least();
      if (holders.sum(number) >= leastHolders && aboutness.sum(number) > least) {
        float ceiling = aboutness.sum(number) * precision(number);
        float score = ceiling > least ? ceiling * informativeness(number) : 0;
        if (score > least) {
          best.add(number, score);
        }
      }
    }
    return Arrays.copyOf(best.numbers, best.count);
  }

  /** The terms with the highest scores so far, best first. */
  private static final class Best {
    private final int[] numbers;
    private final float[] scores;
    private int count;

    Best(int most) {
      numbers = new int[most];
      scores = new float[most];
    }

    /** The score that a further term must beat. */
    float least() {
      return count < scores.length ? 0 : scores[count - 1];
    }

    void add(int number, float score) {
      int at = count < scores.length ? count++ : count - 1;
      for (; at > 0 && scores[at - 1] < score; at--) {
        numbers[at] = numbers[at - 1];
        scores[at] = scores[at - 1];
      }
      numbers[at] = number;
      scores[at] = score;
    }
  }

  private float precision(int number) {
    return (float) Math.sqrt(holders.sum(number) / vocabulary.holders(number));
  }

  /** From 0 for a term that is as common in the rest of the collection as here, to 1. */
  float informativeness(int number) {
    if (!vocabulary.knowsCommonWords()) {
      return meaning(number);
    }
    float elsewhere = vocabulary.docFreq(number) - vocabulary.holders(number);
    float shareElsewhere = elsewhere / (vocabulary.collectionSize() - hits.size());
    // Grouping gathers a word's holders even if chance put them among the results. So its share of
    // all the results counts as much as its share of the cluster, if a query chose the results.
    float shareOfCluster = Math.max(1, holders.sum(number)) / members.length;
    float shareOfResults =
        hasQuery ? (float) vocabulary.holders(number) / hits.size() : shareOfCluster;
    float share = (float) Math.sqrt(shareOfCluster * shareOfResults);
    return meaning(number) * Math.max(0, 1 - shareElsewhere / share);
  }

  private float meaning(int number) {
    if (Float.isNaN(meanings[number])) {
      String word = corpus.spelling(vocabulary.term(number));
      meanings[number] =
          mentions.isBoilerplate(number) || !lexicon.canName(word)
              ? 0
              : (lexicon.isVague(word) ? VAGUE : 1) * (float) Math.sqrt(vocabulary.rarity(number));
    }
    return meanings[number];
  }

  boolean isMember(int hit) {
    return places[hit] != OUTSIDE;
  }

  /** A result's place among the members, or {@link #OUTSIDE}. */
  int place(int hit) {
    return places[hit];
  }

  Mentions mentions() {
    return mentions;
  }

  Lexicon lexicon() {
    return lexicon;
  }
}
