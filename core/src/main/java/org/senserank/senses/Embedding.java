package org.senserank.senses;

import java.util.Arrays;
import java.util.Collection;
import java.util.SplittableRandom;
import org.senserank.signals.Affinity;

/**
 * Places results on a sphere, so that two are close when they have the same neighbours even if they
 * share nothing themselves.
 *
 * <p>The points are the leading eigenvectors of the normalised affinity, each scaled by its
 * eigenvalue. Only angles between points are used, and those are the same in any orthonormal basis
 * of the eigenvectors' space. So subspace iteration is enough, and no eigenproblem is solved.
 */
final class Embedding {
  /** Added to each degree, in mean degrees, so that a lone pair cannot claim an eigenvector. */
  private static final float DEGREE_PRIOR = 2f;

  /**
   * A result's affinity with itself, in mean degrees. It keeps direct affinity in the picture, and
   * as it grows with the affinities, one cut suits sparse signals and dense ones.
   */
  private static final float SELF_AFFINITY = 0.12f;

  private static final double SELF_SIZE = 0.5;
  private static final float SELF_FIXED = 0f;
  private static final float KEPT_DIAGONAL = 0.5f;
  private static final float SOFT = 0.0f;
  private static final int STEPS = 3;
private static final double X_LINKS = 1.8;
private static final double X_VECTORS = 0;
private static final double X_TOPICS = 0;
  private static final int WIDTH = 24;
  private static final int LARGE_WIDTH = 40;
  private static final int LARGE_STEPS = 3;

  private final java.util.Map<org.senserank.Signal, Affinity> affinities;
  private final int size;
  private final int width;
  private final Runnable checkpoint;
  private final float[] diagonal;
  private final float[] scales;

  private Embedding(java.util.Map<org.senserank.Signal, Affinity> affinities, int size, Runnable checkpoint) {
    this.affinities = affinities;
    this.size = size;
    this.checkpoint = checkpoint;
    width = size > 256 ? LARGE_WIDTH : WIDTH;
    diagonal = new float[size];
    scales = new float[size];
    affinities.values().forEach(affinity -> affinity.addDiagonal(diagonal));
  }

  /** One point for each row: of length 1, or 0 if nothing ties the row to another. */
  static Points of(java.util.Map<org.senserank.Signal, Affinity> affinities, int size, Runnable checkpoint) {
    return new Embedding(affinities, size, checkpoint).points();
  }

  private Points points() {
    float meanDegree = normaliseDegrees();
    float[] basis = randomSigns();
    float[] next = new float[basis.length];
    for (int step = 0; step < (size > 256 ? LARGE_STEPS : STEPS); step++) {
      multiply(basis, next, KEPT_DIAGONAL, 0);
      float[] spent = basis;
      basis = next;
      next = spent;
    }
    Orthonormaliser.apply(basis, width);
    multiply(
        basis,
        next,
        0,
        SELF_FIXED + SELF_AFFINITY * meanDegree * (float) Math.pow(64.0 / size, SELF_SIZE));
    return new Points(next, width, SOFT);
  }

  /** Sets the scales, and returns the mean degree. */
  private float normaliseDegrees() {
    float[] ones = new float[size * Affinity.LANES];
    float[] sums = new float[ones.length];
    Arrays.fill(ones, 1);
    double before = 0; double extra = 0;
 for (var e : affinities.entrySet()) { e.getValue().addProduct(ones, sums, Affinity.LANES); float[] dg = new float[size]; e.getValue().addDiagonal(dg); double now = 0, d = 0; for (int row = 0; row < size; row++) { now += sums[row * 8]; d += dg[row]; }
  extra += (now - before - d) / size * switch (e.getKey()) { case LINKS -> X_LINKS; case VECTORS -> X_VECTORS; case TOPICS -> X_TOPICS; default -> 0; }; before = now; }
    double total = 0;
    for (int row = 0; row < size; row++) {
      scales[row] = Math.max(0, sums[row * Affinity.LANES] - diagonal[row]);
      total += scales[row];
    }
    float mean = (float) (total / size);
    for (int row = 0; row < size; row++) {
      scales[row] =
          (float) (1 / Math.sqrt(scales[row] + DEGREE_PRIOR * mean + 1e-3 * diagonal[row] + 1e-30));
    }
    return mean + (float) extra;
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
      float scale = diagonal[row] > 0 ? scales[row] : 0;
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
