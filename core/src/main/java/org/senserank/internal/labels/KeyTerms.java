package org.senserank.internal.labels;

import java.util.Arrays;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.Role;
import org.senserank.internal.analysis.Vocabulary;
import org.senserank.internal.math.RowSums;

/** How well each term stands for one cluster. One instance serves the clusters in turn. */
public final class KeyTerms {
  /** A word that is only ever background may name a cluster if nothing else can. */
  static final float BACKGROUND_COUNT = 0.01f;

  private final Hits hits;
  private final Vocabulary vocabulary;
  private final RowSums holders;
  private final int[] lastHolder;
  private int visit;
  private float scale;

  public KeyTerms(Hits hits) {
    this.hits = hits;
    vocabulary = hits.vocabulary();
    holders = new RowSums(vocabulary.size());
    lastHolder = new int[vocabulary.size()];
  }

  /**
   * Turns to another cluster.
   *
   * @param sample some or all of its members
   * @param size how many members it has
   */
  public void read(int[] sample, int size) {
    Corpus corpus = hits.corpus();
    holders.clear();
    scale = (float) size / sample.length;
    for (int hit : sample) {
      visit++;
      int end = corpus.firstTokenOfDocument(hit + 1);
      for (int token = corpus.firstTokenOfDocument(hit); token < end; token++) {
        int number = vocabulary.numberAt(token);
        if (number != Vocabulary.UNSHARED && lastHolder[number] != visit) {
          if (hits.role(token) == Role.CONTENT) {
            lastHolder[number] = visit;
            holders.add(number, 1);
          } else if (hits.role(token) == Role.BACKGROUND && holders.sum(number) == 0) {
            holders.add(number, BACKGROUND_COUNT);
          }
        }
      }
    }
  }

  /** How surely a result that has this shared term is in the cluster, and means something by it. */
  float quality(int number) {
    float precision = Math.min(1, holders.sum(number) * scale / vocabulary.holders(number));
    // A common word helps to join results, yet says almost nothing as a name.
    float rarity = vocabulary.rarity(number);
    return (float) Math.sqrt(precision) * rarity * rarity;
  }

  /** The quality of a shared term times how much of the cluster has it. */
  public float score(int number) {
    return quality(number) * holders.sum(number);
  }

  /** The numbers of the shared terms that score highest, best first. */
  public int[] best(int most) {
    int[] best = new int[most];
    float[] scores = new float[most];
    int count = 0;
    for (int nth = 0; nth < holders.size(); nth++) {
      int number = holders.column(nth);
      float score = score(number);
      if (count < most || score > scores[most - 1]) {
        int at = count < most ? count++ : most - 1;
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
}
