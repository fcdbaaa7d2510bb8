package org.senserank.internal.math;

/**
 * Places results on a sphere, so that two are close when they have the same neighbours even if they
 * share nothing themselves.
 *
 * <p>A point is a row of the normalised affinity's eigenvectors, each scaled by a power t of its
 * eigenvalue: a diffusion map. Only angles between points are used, and the points' dot products
 * are the matrix's power 2t. So squaring gives them exactly, and no eigenproblem is solved.
 *
 * @param near the cosine of each pair of points for t = 1, which keeps fine structure
 * @param far the same for t = 2, which keeps broad structure
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Embedding(float[][] near, float[][] far) {
  /** Added to each degree, in mean degrees, so that a lone pair cannot claim an eigenvector. */
  static final float DEGREE_PRIOR = 1;

  /** A result's affinity with itself, in mean degrees. It keeps direct affinity in the picture. */
  static final float SELF_AFFINITY = 0.2f;

  /** The list length that those two are meant for. */
  static final double USUAL_LENGTH = 64;

  /** How fast they fade as the list grows, and shared neighbours become less scarce. */
  static final double LENGTH_POWER = 0.67;

  /** Past this, self-affinity would part even a perfect clique. */
  static final double MOST_SELF_AFFINITY = 0.4;

  /**
   * Embeds the rows of a matrix.
   *
   * @param affinity symmetric and not negative, with a zero diagonal and no row of zeros
   */
  public static Embedding of(float[][] affinity, Runnable checkCancelled) {
    float[][] second = Dense.squared(normalised(affinity), checkCancelled);
    float[][] fourth = Dense.squared(second, checkCancelled);
    return new Embedding(toCosines(second), toCosines(fourth));
  }

  private static float[][] normalised(float[][] affinity) {
    int size = affinity.length;
    float[] degrees = Dense.rowMeans(affinity);
    float meanDegree = Dense.mean(degrees);
    double shortness = StrictMath.pow(USUAL_LENGTH / size, LENGTH_POWER);
    double prior = DEGREE_PRIOR * meanDegree * Math.min(1, shortness);
    float[] scales = new float[size];
    for (int row = 0; row < size; row++) {
      scales[row] = (float) (1 / Math.sqrt((degrees[row] + prior) * size));
    }
    float self =
        (float) Math.min(MOST_SELF_AFFINITY, SELF_AFFINITY * shortness) * meanDegree * size;
    float[][] normalised = new float[size][];
    for (int row = 0; row < size; row++) {
      normalised[row] = affinity[row].clone();
      normalised[row][row] = self;
    }
    return scaled(normalised, scales);
  }

  private static float[][] toCosines(float[][] products) {
    float[] scales = new float[products.length];
    for (int row = 0; row < scales.length; row++) {
      scales[row] = (float) (1 / Math.sqrt(products[row][row]));
    }
    return scaled(products, scales);
  }

  /** Multiplies each row and each column by its scale, in place. */
  private static float[][] scaled(float[][] matrix, float[] scales) {
    for (int row = 0; row < scales.length; row++) {
      float[] values = matrix[row];
      float scale = scales[row];
      for (int column = 0; column < scales.length; column++) {
        values[column] *= scale * scales[column];
      }
    }
    return matrix;
  }
}
