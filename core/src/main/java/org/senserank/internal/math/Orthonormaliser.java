package org.senserank.internal.math;

/** Cholesky QR, which unlike a library's works in place and drops dependent columns. */
final class Orthonormaliser {
  /** A column with less than this share of its energy left is rounding error of the others. */
  private static final double DEPENDENT = 1e-9;

  private Orthonormaliser() {}

  /** Makes the block's columns orthonormal, or zero where they add no direction. */
  static void apply(float[] block, int width) {
    double[] lower = gram(block, width);
    double[] inversePivots = new double[width];
    for (int i = 0; i < width; i++) {
      for (int j = 0; j <= i; j++) {
        double rest = lower[i * width + j];
        for (int k = 0; k < j; k++) {
          rest -= lower[i * width + k] * lower[j * width + k];
        }
        if (j < i) {
          lower[i * width + j] = rest * inversePivots[j];
        } else if (rest > DEPENDENT * lower[i * width + i] && rest > 0) {
          inversePivots[i] = 1 / Math.sqrt(rest);
        }
      }
    }
    double[] solved = new double[width];
    for (int row = 0; row < block.length; row += width) {
      for (int i = 0; i < width; i++) {
        double rest = block[row + i];
        for (int k = 0; k < i; k++) {
          rest -= lower[i * width + k] * solved[k];
        }
        solved[i] = rest * inversePivots[i];
        block[row + i] = (float) solved[i];
      }
    }
  }

  private static double[] gram(float[] block, int width) {
    double[] gram = new double[width * width];
    for (int row = 0; row < block.length; row += width) {
      for (int i = 0; i < width; i++) {
        double value = block[row + i];
        for (int j = 0; j <= i; j++) {
          gram[i * width + j] += value * block[row + j];
        }
      }
    }
    return gram;
  }
}
