package org.senserank.signals;

import org.apache.lucene.util.VectorUtil;

/** X times its transpose, for a dense X. */
final class DenseAffinity implements Affinity {
  private final float[][] rows;
  private final float[][] columns;

  DenseAffinity(float[][] rows) {
    this.rows = rows;
    columns = new float[rows[0].length][rows.length];
    for (int row = 0; row < rows.length; row++) {
      for (int column = 0; column < columns.length; column++) {
        columns[column][row] = rows[row][column];
      }
    }
  }

  @Override
  public void addProduct(float[] in, float[] out, int width) {
    float[] direction = new float[columns.length];
    float[] product = new float[rows.length];
    for (int lane = 0; lane < width; lane++) {
      Dense.combine(rows, in, lane, width, direction, direction.length);
      Dense.combine(columns, direction, 0, 1, product, product.length);
      for (int row = 0; row < product.length; row++) {
        out[row * width + lane] += product[row];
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
