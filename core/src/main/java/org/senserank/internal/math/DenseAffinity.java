package org.senserank.internal.math;

import org.apache.lucene.util.VectorUtil;
import org.jspecify.annotations.Nullable;

/** X times its transpose, for a dense X. */
public final class DenseAffinity implements Affinity {
  /** Up to this many rows, the product itself costs less to form than the factors cost to apply. */
  private static final int SHORT_LIST = 128;

  private final float[][] rows;
  private final float[][] columns;
  private final float @Nullable [][] product;

  public DenseAffinity(float[][] rows) {
    this.rows = rows;
    columns = new float[rows[0].length][rows.length];
    for (int row = 0; row < rows.length; row++) {
      for (int column = 0; column < columns.length; column++) {
        columns[column][row] = rows[row][column];
      }
    }
    product = rows.length <= SHORT_LIST ? multiplied() : null;
  }

  private float[][] multiplied() {
    float[][] pairs = new float[rows.length][rows.length];
    for (int row = 0; row < rows.length; row++) {
      Dense.combine(columns, rows[row], 0, 1, pairs[row], rows.length);
    }
    return pairs;
  }

  @Override
  public void addProduct(float[] in, float[] out, int width) {
    float[] direction = new float[columns.length];
    float[] sums = new float[rows.length];
    for (int lane = 0; lane < width; lane++) {
      if (product != null) {
        Dense.combine(product, in, lane, width, sums, sums.length);
      } else {
        Dense.combine(rows, in, lane, width, direction, direction.length);
        Dense.combine(columns, direction, 0, 1, sums, sums.length);
      }
      for (int row = 0; row < sums.length; row++) {
        out[row * width + lane] += sums[row];
      }
    }
  }

  @Override
  public void addSums(float[] diagonal, float[] degrees) {
    float[] totals = new float[columns.length];
    Dense.combine(rows, new float[] {1}, 0, 0, totals, totals.length);
    for (int row = 0; row < rows.length; row++) {
      float self = VectorUtil.dotProduct(rows[row], rows[row]);
      diagonal[row] += self;
      degrees[row] += VectorUtil.dotProduct(rows[row], totals) - self;
    }
  }
}
