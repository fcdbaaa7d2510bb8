package org.senserank.internal.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

class EmbeddingTest {
  private static final double NOISE = 0.12;

  @Property(tries = 25, seed = "1")
  void anglesAreCloseToThoseOfAFullEigendecomposition(
      @ForAll long seed, @ForAll @IntRange(min = 12, max = 120) int size) {
    Random random = new Random(seed);
    float[][] rows = new float[size][130];
    for (int i = 0; i < size; i++) {
      float[] row = rows[i];
      int sense = i % 4;
      random.ints(12, 0, 40).forEach(word -> row[word < 30 ? sense * 30 + word : 90 + word] = 1);
    }
    int[] all = IntStream.range(0, size).toArray();
    Map<String, Affinity> affinities = Map.of("terms", new DenseAffinity(rows));

    float[][] fast = Embedding.of(affinities, signal -> NOISE, size, () -> {}).cosines(all);
    RealMatrix exact = exactPoints(explicit(affinities, size));
    double error = 0;
    for (int a = 0; a < size; a++) {
      for (int b = 0; b < size; b++) {
        error += Math.abs(fast[a][b] - exact.getRowVector(a).cosine(exact.getRowVector(b)));
      }
    }
    assertThat(error / size / size).isCloseTo(0, within(0.03));
  }

  private static RealMatrix explicit(Map<String, Affinity> affinities, int size) {
    int width = (size / Affinity.LANES + 1) * Affinity.LANES;
    float[] identity = new float[size * width];
    float[] product = new float[size * width];
    IntStream.range(0, size).forEach(row -> identity[row * width + row] = 1);
    affinities.values().forEach(affinity -> affinity.addProduct(identity, product, width));
    RealMatrix matrix = MatrixUtils.createRealMatrix(size, size);
    for (int a = 0; a < size; a++) {
      for (int b = 0; b < a; b++) {
        matrix.setEntry(a, b, product[a * width + b]);
        matrix.setEntry(b, a, product[a * width + b]);
      }
    }
    return matrix;
  }

  private static RealMatrix exactPoints(RealMatrix affinity) {
    int size = affinity.getRowDimension();
    RealVector degrees =
        affinity
            .operate(MatrixUtils.createRealVector(new double[size]).mapAdd(1))
            .map(degree -> Math.max(0, degree));
    double mean = degrees.getL1Norm() / size;
    double shortness = Math.pow(Embedding.USUAL_LENGTH / size, Embedding.LENGTH_POWER);
    double self = Math.min(0.4, NOISE * shortness) * mean;
    double prior = Embedding.DEGREE_PRIOR * mean * Math.min(1, shortness);
    RealMatrix scales =
        MatrixUtils.createRealDiagonalMatrix(
            degrees.map(degree -> 1 / Math.sqrt(degree + prior)).toArray());
    RealMatrix normalised =
        scales
            .multiply(affinity.add(MatrixUtils.createRealIdentityMatrix(size).scalarMultiply(self)))
            .multiply(scales);
    EigenDecomposition eigen = new EigenDecomposition(normalised.add(normalised.transpose()));
    return eigen
        .getV()
        .multiply(eigen.getD())
        .getSubMatrix(0, size - 1, 0, Math.min(size, Embedding.WIDTH) - 1);
  }
}
