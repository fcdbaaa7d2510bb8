package org.senserank.signals;

import java.util.Arrays;

/** X times its transpose, for a sparse X. */
final class SparseAffinity implements Affinity {
  private final SparseMatrix factor;
  private final SparseMatrix transposed;
  private float[] scratch = new float[0];

  SparseAffinity(SparseMatrix factor, int columns) {
    this.factor = factor;
    this.transposed = factor.transposed(columns);
  }

  @Override
  public void addProduct(float[] in, float[] out, int width) {
    if (scratch.length < transposed.rows() * width) {
      scratch = new float[transposed.rows() * width];
    } else {
      Arrays.fill(scratch, 0);
    }
    transposed.addProduct(in, scratch, width);
    factor.addProduct(scratch, out, width);
  }

  @Override
  public void addDiagonal(float[] sums) {
    for (int row = 0; row < sums.length; row++) {
      sums[row] += factor.squaredLength(row);
    }
  }
}
