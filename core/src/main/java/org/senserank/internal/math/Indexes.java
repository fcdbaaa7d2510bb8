package org.senserank.internal.math;

import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Arrays of indexes. On a list of 100, streams took a twentieth of the time, and more when cold.
 */
public final class Indexes {
  private Indexes() {}

  /** From 0 to one less than the count. */
  public static int[] upTo(int count) {
    int[] all = new int[count];
    for (int index = 0; index < count; index++) {
      all[index] = index;
    }
    return all;
  }

  /** Those below the count that pass a test, ascending. */
  public static int[] where(int count, IntPredicate test) {
    int[] passed = new int[count];
    int size = 0;
    for (int index = 0; index < count; index++) {
      passed[size] = index;
      size += test.test(index) ? 1 : 0;
    }
    return size == count ? passed : Arrays.copyOf(passed, size);
  }

  /** The values at some indexes. */
  public static int[] pick(int[] values, int[] indexes) {
    int[] picked = new int[indexes.length];
    for (int nth = 0; nth < picked.length; nth++) {
      picked[nth] = values[indexes[nth]];
    }
    return picked;
  }
}
