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
    float[][] directions = new float[width][rows[0].length];
    for (int lane = 0; lane < width; lane++) {
      Dense.combine(rows, in, lane, width, directions[lane], rows[0].length);
    }
    for (int row = 0; row < rows.length; row++) {
      for (int lane = 0; lane < width; lane++) {
        out[row * width + lane] += Dense.dot(rows[row], directions[lane]);
      }
    }
  }

  @Override
  public void addDiagonal(float[] diagonal) {
    for (int row = 0; row < rows.length; row++) {
      diagonal[row] += Dense.dot(rows[row], rows[row]);
    }
  }
}
