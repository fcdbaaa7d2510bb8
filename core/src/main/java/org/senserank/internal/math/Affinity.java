package org.senserank.internal.math;

/** A symmetric matrix of how alike results are, held as the product of a factor with itself. */
public interface Affinity {
  /** The width of a block is a multiple of this, the number of sums that fit in registers. */
  int LANES = 8;

  /**
   * Adds the affinity of rows {@code chosen[a]} and {@code chosen[b]} to {@code out[a][b]}, for b
   * below a.
   */
  void addPairs(int[] chosen, float[][] out);

  /** Adds this matrix times {@code in} to {@code out}. Both hold one row after another. */
  void addProduct(float[] in, float[] out, int width);

  /** Adds each row's affinity with itself. */
  void addDiagonal(float[] diagonal);
}
