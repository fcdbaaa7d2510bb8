package org.senserank.internal.math;

/** A symmetric matrix of how alike results are, held as the product of a factor with itself. */
public interface Affinity {
  /** The width of a block is a multiple of this, the number of sums that fit in registers. */
  int LANES = 8;

  /** Adds this matrix times {@code in} to {@code out}. Both hold one row after another. */
  void addProduct(float[] in, float[] out, int width);

  /** Adds each row's affinity with itself, and its total affinity with the other rows. */
  void addSums(float[] diagonal, float[] degrees);
}
