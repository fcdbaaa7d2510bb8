package org.senserank.internal.linkrank;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.apache.commons.math3.util.MathArrays;
import org.senserank.internal.math.Indexes;

/**
 * Normalised spectral clustering as scikit-learn does it: no self-loops, the top k eigenvectors of
 * the affinity over the roots of the degrees, each row divided by the root of its degree, k-means.
 *
 * <p>A point stands for any number of identical results. That is the same eigenproblem, less the
 * eigenvectors that would only split identical results.
 */
final class SpectralClustering {
  private SpectralClustering() {}

  static void requireGroups(int k) {
    if (k < 1) {
      throw new IllegalArgumentException("The number of groups must be at least 1, not " + k);
    }
  }

  /**
   * Each point's group.
   *
   * @param kernel multiplies by the affinities, which have a unit diagonal and no isolated result
   * @param counts the number of results that each point stands for
   */
  static int[] cluster(
      UnaryOperator<double[]> kernel, int[] counts, int k, long seed, Runnable checkpoint) {
    if (counts.length <= k) {
      return Indexes.upTo(counts.length);
    }
    return new KMeans(embed(kernel, counts, k, checkpoint), counts, k, checkpoint).cluster(seed);
  }

  static double[][] embed(
      UnaryOperator<double[]> kernel, int[] counts, int dimensions, Runnable checkpoint) {
    int size = counts.length;
    double[] sums = kernel.apply(Arrays.stream(counts).asDoubleStream().toArray());
    double[] degrees = Arrays.stream(sums).map(sum -> Math.max(sum - 1, 1e-9)).toArray();
    double[] scales = new double[size];
    Arrays.setAll(scales, i -> Math.sqrt(counts[i] / degrees[i]));
    UnaryOperator<double[]> normalised =
        vector -> {
          checkpoint.run();
          double[] product = kernel.apply(MathArrays.ebeMultiply(scales, vector));
          for (int i = 0; i < size; i++) {
            product[i] = scales[i] * product[i] - vector[i] / degrees[i];
          }
          return product;
        };
    double[][] eigenvectors = Eigenvectors.top(normalised, size, dimensions, checkpoint);
    double[][] points = new double[size][dimensions];
    for (int i = 0; i < size; i++) {
      for (int axis = 0; axis < dimensions; axis++) {
        points[i][axis] = eigenvectors[axis][i] / Math.sqrt(counts[i] * degrees[i]);
      }
    }
    return points;
  }
}
