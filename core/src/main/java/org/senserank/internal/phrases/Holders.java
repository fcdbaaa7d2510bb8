package org.senserank.internal.phrases;

import org.senserank.internal.math.Indexes;

/**
 * The results that hold a phrase. The arrays run in parallel.
 *
 * @param hits ascending
 * @param firstTokens where each has the phrase first
 * @param mentions how often each has it
 * @param inTitle whether each has it in its title
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Holders(int[] hits, int[] firstTokens, int[] mentions, boolean[] inTitle) {

  static Holders of(int[] starts, int docFreq, Mentions text) {
    Holders holders =
        new Holders(new int[docFreq], new int[docFreq], new int[docFreq], new boolean[docFreq]);
    int nth = -1;
    for (int start : starts) {
      if (nth < 0 || holders.hits[nth] != text.hit(start)) {
        holders.hits[++nth] = text.hit(start);
        holders.firstTokens[nth] = start;
      }
      holders.mentions[nth]++;
      holders.inTitle[nth] |= text.isInTitle(start);
    }
    return holders;
  }

  public int size() {
    return hits.length;
  }

  /** The places in these arrays of those that have the phrase in their title, or so often. */
  public int[] placesWith(int leastMentions) {
    return Indexes.where(hits.length, nth -> inTitle[nth] || mentions[nth] >= leastMentions);
  }
}
