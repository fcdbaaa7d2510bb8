package org.senserank.internal.tuning;

import com.carrotsearch.hppc.IntArrayList;
import java.util.BitSet;
import org.senserank.internal.senses.PairFeatures;

/** The pairs of a sample in which both senses are known. */
final class LabelledPairs {
  private final IntArrayList numbers = new IntArrayList();
  private final BitSet same = new BitSet();

  private LabelledPairs() {}

  static LabelledPairs of(int[] senses) {
    LabelledPairs pairs = new LabelledPairs();
    for (int a = 1; a < senses.length; a++) {
      for (int b = 0; b < a; b++) {
        if (senses[a] >= 0 && senses[b] >= 0) {
          pairs.same.set(pairs.size(), senses[a] == senses[b]);
          pairs.numbers.add(PairFeatures.pairOf(a, b));
        }
      }
    }
    return pairs;
  }

  int size() {
    return numbers.size();
  }

  /** Its number in {@link PairFeatures}. */
  int number(int nth) {
    return numbers.get(nth);
  }

  boolean isSame(int nth) {
    return same.get(nth);
  }

  double sameShare() {
    return (double) same.cardinality() / Math.max(1, size());
  }
}
