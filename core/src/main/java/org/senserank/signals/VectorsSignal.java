package org.senserank.signals;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Results are alike when their embeddings are. What all of them share is the query, so most of
 * their mean is taken out first. A vector that is zero or not finite counts as missing.
 */
final class VectorsSignal implements Features {
  /** Not all of the mean: that would turn the largest sense, which lies near it, into noise. */
  private static final float MEAN_REMOVED = 0.7f;

  private static final double BASELINE = 1e-9;
private static final double KEEP = 0;
private static final double QUANTILE = 0.25;
private static final double KAPPA = 1;
private static final double CAP = 0.5;

  private final float[] @Nullable [] units;
  private final int dimensions;

  VectorsSignal(Hits hits) {
    units = new float[hits.size()][];
    int length = 0;
    for (int hit = 0; hit < units.length; hit++) {
      float[] vector = hits.result(hit).vector();
      if (vector == null || vector.length == 0) {
        continue;
      }
      if (length != 0 && vector.length != length) {
        throw new IllegalArgumentException(
            "The vector of "
                + hits.result(hit).id()
                + " has "
                + vector.length
                + " values, but others have "
                + length);
      }
      length = vector.length;
      float[] unit = vector.clone();
      units[hit] = scaleTo(1, unit) ? unit : null;
    }
    dimensions = length;
  }

  @Override
  public @Nullable Affinity among(int[] hits, float weight) {
    float[][] present =
        Arrays.stream(hits)
            .mapToObj(hit -> units[hit])
            .filter(unit -> unit != null)
            .toArray(float[][]::new);
    if (present.length < 2) {
      return null;
    }
    float[] mean = new float[dimensions];
    Dense.combine(present, new float[] {1f / present.length}, 0, 0, mean, dimensions);
    float removed = MEAN_REMOVED;
    if (BASELINE > 0) {
      double m2 = 0;
      for (float value : mean) {
        m2 += value * value;
      }
      double[] a = Arrays.stream(present).mapToDouble(u -> org.apache.lucene.util.VectorUtil.dotProduct(u, mean)).sorted().toArray();
 double floor = a[(int) (QUANTILE * a.length)];
 double b = Math.min(CAP, BASELINE + KAPPA * Math.max(0, m2 - floor) / (1 - floor));
 removed = (float) Math.max(0, 1 - Math.sqrt(b * (1 - m2) / (1 - b) / m2));
    }
    float[][] rows = new float[hits.length][dimensions];
    for (int row = 0; row < hits.length; row++) {
      float[] unit = units[hits[row]];
      if (unit != null) {
        float[] centred = rows[row];
        for (int i = 0; i < dimensions; i++) {
          centred[i] = unit[i] - removed * mean[i];
        }
        double sq = 0; for (float v : centred) sq += v * v; scaleTo(Math.sqrt(weight) * Math.pow(sq / 0.6, KEEP / 2), centred);
      }
    }
    return new DenseAffinity(rows);
  }

  /** Whether the vector has a direction, and so could be given this length. */
  private static boolean scaleTo(double length, float[] vector) {
    double squares = 0;
    for (float value : vector) {
      squares += (double) value * value;
    }
    if (!(squares > 0 && squares < Double.POSITIVE_INFINITY)) {
      return false;
    }
    double factor = length / Math.sqrt(squares);
    for (int i = 0; i < vector.length; i++) {
      vector[i] = (float) (vector[i] * factor);
    }
    return true;
  }
}
