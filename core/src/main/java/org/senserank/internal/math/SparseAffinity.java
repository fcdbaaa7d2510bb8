package org.senserank.internal.math;

import java.util.Arrays;

/** X times its transpose, for a sparse X. */
public final class SparseAffinity implements Affinity {
  private final SparseMatrix factor;
  private final SparseMatrix transposed;
  private float[] scratch = new float[0];

  public SparseAffinity(SparseMatrix factor, int columns) {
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
  public void addSums(float[] diagonal, float[] degrees) {
    float[] totals = new float[transposed.rows()];
    for (int entry = 0; entry < factor.columns.length; entry++) {
      totals[factor.columns[entry]] += factor.values[entry];
    }
    for (int row = 0; row < diagonal.length; row++) {
      float self = 0;
      float all = 0;
      for (int entry = factor.starts[row]; entry < factor.starts[row + 1]; entry++) {
        self += factor.values[entry] * factor.values[entry];
        all += factor.values[entry] * totals[factor.columns[entry]];
      }
      diagonal[row] += self;
      degrees[row] += all - self;
    }
  }
}
