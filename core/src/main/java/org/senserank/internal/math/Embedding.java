package org.senserank.internal.math;

import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;

/**
 * Places results on a sphere, so that two are close when they have the same neighbours even if they
 * share nothing themselves.
 *
 * <p>The points are the leading eigenvectors of the normalised affinity, each scaled by its
 * eigenvalue. Only angles between points are used, and those are the same in any orthonormal basis
 * of the eigenvectors' space. So subspace iteration is enough, and no eigenproblem is solved.
 */
public final class Embedding<K> {
  /** Added to each degree, in mean degrees, so that a lone pair cannot claim an eigenvector. */
  public static final float DEGREE_PRIOR = 2f;

  /** The list length that the prior and the self-affinity are meant for. */
  public static final double USUAL_LENGTH = 64;

  /**
   * How fast they fade as the list grows. Shared neighbours are scarce in a short list, so it must
   * lean on direct affinity; in a long one, even a small share of the results is a real sense.
   */
  public static final double LENGTH_POWER = 0.67;

  /** Past this share of the mean degree, self-affinity would part even a perfect clique. */
  private static final double MOST_NOISE = 0.4;

  /** While iterating: without any diagonal, large negative eigenvalues would win. */
  private static final float KEPT_DIAGONAL = 0.5f;

  /** The small eigenvectors need not converge, as their eigenvalues give them little weight. */
  private static final int STEPS = 3;

  public static final int WIDTH = 24;

  /** A long list can hold more senses. */
  private static final int LONG_WIDTH = 40;

  private static final int LONG_LIST = 1024;

  private final Map<K, Affinity> affinities;
  private final int size;
  private final int width;
  private final Runnable checkpoint;
  private final float[] diagonal;
  private final float[] scales;

  /**
   * Each result's affinity with itself: the part of the mean degree that is noise. It keeps direct
   * affinity in the picture, and as it grows with the affinities, one cut suits any mix of signals.
   */
  private float selfAffinity;

  private Embedding(
      Map<K, Affinity> affinities, ToDoubleFunction<K> noise, int size, Runnable checkpoint) {
    this.affinities = affinities;
    this.size = size;
    this.checkpoint = checkpoint;
    width = size > LONG_LIST ? LONG_WIDTH : WIDTH;
    diagonal = new float[size];
    scales = new float[size];
    measureDegrees(noise);
  }

  /** One point for each row: of length 1, or 0 if nothing ties the row to another. */
  public static <K> Points of(
      Map<K, Affinity> affinities, ToDoubleFunction<K> noise, int size, Runnable checkpoint) {
    return new Embedding<>(affinities, noise, size, checkpoint).points();
  }

  private Points points() {
    float[] basis = randomSigns();
    float[] next = new float[basis.length];
    for (int step = 0; step < STEPS; step++) {
      multiply(basis, next, KEPT_DIAGONAL, 0);
      float[] spent = basis;
      basis = next;
      next = spent;
    }
    Orthonormaliser.apply(basis, width);
    multiply(basis, next, 0, selfAffinity);
    return new Points(next, width);
  }

  private void measureDegrees(ToDoubleFunction<K> noise) {
    double shortness = Math.pow(USUAL_LENGTH / size, LENGTH_POWER);
    float[] degrees = new float[size];
    float mean = 0;
    for (Map.Entry<K, Affinity> signal : affinities.entrySet()) {
      signal.getValue().addSums(diagonal, degrees);
      float meanSoFar = 0;
      for (float degree : degrees) {
        meanSoFar += Math.max(0, degree) / size;
      }
      double share = Math.min(MOST_NOISE, noise.applyAsDouble(signal.getKey()) * shortness);
      selfAffinity += (float) share * (meanSoFar - mean);
      mean = meanSoFar;
    }

    double prior = DEGREE_PRIOR * mean * Math.min(1, shortness);
    for (int row = 0; row < size; row++) {
      // Vectors can make degrees negative; the diagonal keeps the scale finite even then.
      double degree = Math.max(0, degrees[row]) + prior + 1e-3 * diagonal[row];
      scales[row] = diagonal[row] > 0 ? (float) (1 / Math.sqrt(degree)) : 0;
    }
  }

  private float[] randomSigns() {
    SplittableRandom random = new SplittableRandom(0);
    float[] block = new float[size * width];
    for (int row = 0; row < size; row++) {
      long bits = random.nextLong();
      for (int lane = 0; lane < width; lane++) {
        block[row * width + lane] = (float) (((int) (bits >>> lane) & 1) * 2 - 1);
      }
    }
    return block;
  }

  /** Multiplies by the normalised affinity, with a changed diagonal. Spoils {@code in}. */
  private void multiply(float[] in, float[] out, float keptDiagonal, float addedDiagonal) {
    for (int row = 0; row < size; row++) {
      float scale = scales[row];
      float correction = addedDiagonal + (keptDiagonal - 1) * diagonal[row];
      for (int at = row * width; at < (row + 1) * width; at++) {
        in[at] *= scale;
        out[at] = in[at] * correction;
      }
    }
    for (Affinity affinity : affinities.values()) {
      affinity.addProduct(in, out, width);
      checkpoint.run();
    }
    for (int row = 0; row < size; row++) {
      float scale = scales[row];
      for (int at = row * width; at < (row + 1) * width; at++) {
        out[at] *= scale;
      }
    }
  }
}
