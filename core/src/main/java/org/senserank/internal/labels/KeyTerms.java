package org.senserank.internal.labels;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.Vocabulary;
import org.senserank.internal.math.RowSums;

/** How well each term stands for one cluster. One instance serves the clusters in turn. */
public final class KeyTerms {
  /** What a vague word says by itself, beside 1 for others. */
  private static final float VAGUE = 0.2f;

  /** This many mentions show a term's commonest spelling as well as all would. */
  private static final int MOST_SPELLINGS = 100;

  private final Hits hits;
  private final Corpus corpus;
  private final Vocabulary vocabulary;
  private final Mentions mentions;
  private final Lexicon lexicon;
  private final RowSums inHit;
  private final RowSums inCluster;
  private final RowSums holders;
  private final RowSums inPart;
  private final BitSet isMember = new BitSet();

  /** By term: what it says whatever the cluster; not a number until it is asked for. */
  private final float[] meanings;

  private int size;

  public KeyTerms(Hits hits) {
    this.hits = hits;
    corpus = hits.corpus();
    vocabulary = hits.vocabulary();
    mentions = Mentions.of(hits);
    lexicon = Lexicon.of(corpus.locale());
    inHit = new RowSums(vocabulary.size());
    inCluster = new RowSums(vocabulary.size());
    holders = new RowSums(vocabulary.size());
    inPart = new RowSums(vocabulary.size());
    meanings = new float[vocabulary.size()];
    Arrays.fill(meanings, Float.NaN);
  }

  /** Turns to the cluster of these hits. */
  public void read(int[] members) {
    size = members.length;
    isMember.clear();
    inCluster.clear();
    holders.clear();
    for (int hit : members) {
      isMember.set(hit);
      add(hit, inCluster);
      for (int nth = 0; nth < inHit.size(); nth++) {
        holders.add(inHit.column(nth), 1);
      }
      hits.checkCancelledAt(hit);
    }
  }

  private void add(int hit, RowSums aboutness) {
    inHit.clear();
    int end = corpus.firstTokenOfDocument(hit + 1);
    for (int token = corpus.firstTokenOfDocument(hit); token < end; token++) {
      if (mentions.weight(token) > 0) {
        inHit.add(vocabulary.numberAt(token), mentions.weight(token));
      }
    }
    for (int nth = 0; nth < inHit.size(); nth++) {
      aboutness.add(inHit.column(nth), Mentions.aboutness(inHit.sum(inHit.column(nth))));
    }
  }

  /** How much of the cluster is about a term of the vocabulary, and how little else is. */
  public float score(int number) {
    return inCluster.sum(number) * precision(number) * informativeness(number);
  }

  /** The numbers of the terms that score highest, best first. Never filler, a date or a number. */
  public int[] best(int most) {
    return best(inCluster, most);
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
    for (int token = mentions.first(number);
        token != Mentions.END && seen < MOST_SPELLINGS;
        token = mentions.next(token)) {
      if (isMember(mentions.hit(token))) {
        seen++;
        String passage = corpus.passage(corpus.sentenceOf(token));
        String word =
            passage.substring(corpus.start(token), corpus.end(token)).toLowerCase(corpus.locale());
        if (counts.merge(word, 1, Integer::sum) > counts.getOrDefault(commonest, 0)) {
          commonest = word;
        }
      }
    }
    return commonest;
  }

  /** The terms that stand best for some of the cluster's members. */
  int[] bestAmong(BitSet part, int most) {
    inPart.clear();
    for (int hit = part.nextSetBit(0); hit >= 0; hit = part.nextSetBit(hit + 1)) {
      add(hit, inPart);
    }
    return best(inPart, most);
  }

  private int[] best(RowSums aboutness, int most) {
    int[] best = new int[Math.min(most, aboutness.size())];
    float[] scores = new float[best.length];
    int count = 0;
    for (int nth = 0; nth < aboutness.size(); nth++) {
      int number = aboutness.column(nth);
      float least = count < best.length ? 0 : scores[count - 1];
      float ceiling = aboutness.sum(number) * precision(number);
      float score = ceiling > least ? ceiling * informativeness(number) : 0;
      if (score > least) {
        int at = count < best.length ? count++ : count - 1;
        for (; at > 0 && scores[at - 1] < score; at--) {
          best[at] = best[at - 1];
          scores[at] = scores[at - 1];
        }
        best[at] = number;
        scores[at] = score;
      }
    }
    return Arrays.copyOf(best, count);
  }

  private float precision(int number) {
    return (float) Math.sqrt(holders.sum(number) / vocabulary.holders(number));
  }

  /** From 0 for a term that is as common in the rest of the collection as here, to 1. */
  float informativeness(int number) {
    if (mentions.isBoilerplate(number)) {
      return 0;
    }
    if (Float.isNaN(meanings[number])) {
      meanings[number] =
          meaningOf(corpus.spelling(vocabulary.term(number)))
              * (float) Math.sqrt(vocabulary.rarity(number));
    }
    if (!vocabulary.knowsCommonWords()) {
      return meanings[number];
    }
    float elsewhere = vocabulary.docFreq(number) - vocabulary.holders(number);
    float shareElsewhere = elsewhere / (vocabulary.collectionSize() - hits.size());
    float share = Math.max(1, holders.sum(number)) / size;
    return meanings[number] * Math.max(0, 1 - shareElsewhere / share);
  }

  private float meaningOf(String word) {
    if (!lexicon.canName(word)) {
      return 0;
    }
    return lexicon.isVague(word) ? VAGUE : 1;
  }

  boolean isMember(int hit) {
    return isMember.get(hit);
  }

  Mentions mentions() {
    return mentions;
  }

  Lexicon lexicon() {
    return lexicon;
  }
}
