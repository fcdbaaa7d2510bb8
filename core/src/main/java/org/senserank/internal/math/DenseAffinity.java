package org.senserank.internal.math;

import java.util.Arrays;

/** X times its transpose, for a dense X. */
public final class DenseAffinity implements Affinity {
  private final float[][] rows;

  public DenseAffinity(float[][] rows) {
    this.rows = rows;
  }

  @Override
  public void addPairs(int[] chosen, float[][] out) {
    float[][] columns =
        Dense.transposed(Arrays.stream(chosen).mapToObj(row -> rows[row]).toArray(float[][]::new));
    float[] products = new float[chosen.length];
    for (int a = 1; a < chosen.length; a++) {
      Dense.combine(columns, rows[chosen[a]], 0, 1, products, a);
      for (int b = 0; b < a; b++) {
        out[a][b] += products[b];
      }
    }
  }

  @Override
  public void addProduct(float[] in, float[] out, int width) {
    float[][] columns = Dense.transposed(rows);
    float[] direction = new float[columns.length];
    float[] sums = new float[rows.length];
    for (int lane = 0; lane < width; lane++) {
      if (addUpRows(in, lane, width, direction)) {
        Dense.combine(columns, direction, 0, 1, sums, sums.length);
        for (int row = 0; row < sums.length; row++) {
          out[row * width + lane] += sums[row];
        }
      }
    }
  }

  /** Sums the rows by one lane's weights, most of which are zero. False if they all are. */
  private boolean addUpRows(float[] in, int lane, int width, float[] sum) {
    int[] used = Indexes.where(rows.length, row -> in[row * width + lane] != 0);
    float[][] usedRows = new float[used.length][];
    float[] weights = new float[used.length];
    for (int i = 0; i < used.length; i++) {
      usedRows[i] = rows[used[i]];
      weights[i] = in[used[i] * width + lane];
    }
    Dense.combine(usedRows, weights, 0, 1, sum, sum.length);
    return used.length > 0;
  }

  @Override
  public void addDiagonal(float[] diagonal) {
    for (int row = 0; row < rows.length; row++) {
      diagonal[row] += Dense.dot(rows[row], rows[row]);
    }
  }
}
