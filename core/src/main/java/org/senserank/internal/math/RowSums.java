package org.senserank.internal.math;

/** Adds up amounts by column for one row at a time, at a cost that ignores the unused columns. */
public final class RowSums {
  private final float[] sums;
  private final int[] used;
  private int size;

  public RowSums(int columns) {
    sums = new float[columns];
    used = new int[columns + 1];
  }

  /** Adds a positive amount. */
  public void add(int column, float amount) {
    used[size] = column;
    size += sums[column] == 0 ? 1 : 0;
    sums[column] += amount;
  }

  /** How many columns have a sum. */
  public int size() {
    return size;
  }

  /** The column that was the n-th to get an amount. */
  public int column(int nth) {
    return used[nth];
  }

  public float sum(int column) {
    return sums[column];
  }

  public void clear() {
    for (int nth = 0; nth < size; nth++) {
      sums[used[nth]] = 0;
    }
    size = 0;
  }
}
