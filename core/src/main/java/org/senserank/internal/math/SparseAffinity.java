package org.senserank.internal.math;

/** X times its transpose, for a sparse X. */
public final class SparseAffinity implements Affinity {
  private final SparseMatrix factor;

  public SparseAffinity(SparseMatrix factor) {
    this.factor = factor;
  }

  @Override
  public void addPairs(int[] chosen, float[][] out) {
    factor.transposed(chosen).addPairProducts(out);
  }

  @Override
  public void addProduct(float[] in, float[] out, int width) {
    factor.addProduct(factor.transposedProduct(in, width), out, width);
  }

  @Override
  public void addDiagonal(float[] diagonal) {
    for (int row = 0; row < diagonal.length; row++) {
      diagonal[row] += factor.squaredLength(row);
    }
  }
}
