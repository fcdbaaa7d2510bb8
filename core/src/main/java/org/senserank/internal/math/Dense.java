package org.senserank.internal.math;

import java.util.Arrays;

/** Dense products, written as sums of whole arrays because the JIT turns only those into SIMD. */
public final class Dense {
  private Dense() {}

  /**
   * Sets the first {@code length} values of {@code out} to a weighted sum of the rows.
   *
   * @param weights holds the weight of row r at {@code first + r * stride}
   */
  public static void combine(
      float[][] rows, float[] weights, int first, int stride, float[] out, int length) {
    Arrays.fill(out, 0, length, 0);
    int row = 0;
    for (; row + 3 < rows.length; row += 4) {
      int at = first + row * stride;
      add(
          out,
          length,
          rows[row],
          weights[at],
          rows[row + 1],
          weights[at + stride],
          rows[row + 2],
          weights[at + 2 * stride],
          rows[row + 3],
          weights[at + 3 * stride]);
    }
    for (; row < rows.length; row++) {
      float[] values = rows[row];
      add(out, length, values, weights[first + row * stride], values, 0, values, 0, values, 0);
    }
  }

  private static void add(
      float[] out,
      int length,
      float[] a,
      float wa,
      float[] b,
      float wb,
      float[] c,
      float wc,
      float[] d,
      float wd) {
    for (int i = 0; i < length; i++) {
      out[i] += (wa * a[i] + wb * b[i]) + (wc * c[i] + wd * d[i]);
    }
  }
}
