package org.senserank.internal.labels;

import java.util.Arrays;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.Vocabulary;
import org.senserank.internal.math.RowSums;

/** Each result as a unit tf-idf vector of the shared terms. For one thread. */
final class TermVectors {
  /** So many members show how alike a larger set is. */
  private static final int MAX_COMPARED = 16;

  private final Vocabulary vocabulary;
  private final int[] starts;
  private final int[] numbers;
  private final float[] weights;
  private final float[] norms;
  private final float[] sums;

  TermVectors(Hits hits) {
    vocabulary = hits.vocabulary();
    starts = new int[hits.size() + 1];
    numbers = new int[vocabulary.holdings()];
    weights = new float[numbers.length];
    norms = new float[hits.size()];
    sums = new float[vocabulary.size()];
    RowSums counts = new RowSums(vocabulary.size());
    for (int hit = 0; hit < hits.size(); hit++) {
      for (int nth = vocabulary.firstShared(hit); nth < vocabulary.firstShared(hit + 1); nth++) {
        counts.add(vocabulary.numberAt(vocabulary.sharedToken(nth)), 1);
      }
      float squares = Float.MIN_NORMAL;
      for (int nth = 0; nth < counts.size(); nth++) {
        float rarity = vocabulary.rarity(counts.column(nth));
        squares += counts.sum(counts.column(nth)) * rarity * rarity;
      }
      norms[hit] = (float) Math.sqrt(squares);
      starts[hit + 1] = starts[hit] + counts.size();
      for (int nth = 0; nth < counts.size(); nth++) {
        int number = counts.column(nth);
        numbers[starts[hit] + nth] = number;
        weights[starts[hit] + nth] = weight(hit, number, counts.sum(number));
      }
      counts.clear();
      hits.checkCancelledAt(hit);
    }
  }

  /** The weight in a result's vector of a term that it mentions so often. */
  float weight(int hit, int number, float mentions) {
    return (float) Math.sqrt(mentions) * vocabulary.rarity(number) / norms[hit];
  }

  /** The mean cosine of two of these results, leaving out some terms of the corpus. */
  float meanCosine(int[] members, int[] ignoredTerms) {
    int compared = Math.min(MAX_COMPARED, members.length);
    float products = 0;
    for (int nth = 0; nth < compared; nth++) {
      int hit = members[nth * members.length / compared];
      for (int entry = starts[hit]; entry < starts[hit + 1]; entry++) {
        products += sums[numbers[entry]] * weights[entry];
        sums[numbers[entry]] += weights[entry];
      }
      for (int term : ignoredTerms) {
        if (vocabulary.number(term) != Vocabulary.UNSHARED) {
          sums[vocabulary.number(term)] = 0;
        }
      }
    }
    for (int nth = 0; nth < compared; nth++) {
      int hit = members[nth * members.length / compared];
      for (int entry = starts[hit]; entry < starts[hit + 1]; entry++) {
        sums[numbers[entry]] = 0;
      }
    }
    return products / Math.max(1, compared * (compared - 1) / 2);
  }

  /** The mean cosine of any two of these results, from all of them. */
  float meanCosineOfAll(int[] members) {
    float products = 0;
    for (int hit : members) {
      for (int entry = starts[hit]; entry < starts[hit + 1]; entry++) {
        products += sums[numbers[entry]] * weights[entry];
        sums[numbers[entry]] += weights[entry];
      }
    }
    Arrays.fill(sums, 0);
    return products / Math.max(1, members.length * (members.length - 1f) / 2);
  }
}
