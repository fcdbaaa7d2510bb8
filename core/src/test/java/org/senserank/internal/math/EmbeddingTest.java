package org.senserank.internal.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

class EmbeddingTest {
  @Property(tries = 25, seed = "1")
  void anglesAreThoseOfAFullEigendecomposition(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = 70) int size) {
    Random random = new Random(seed);
    float[][] affinity = new float[size][size];
    RealMatrix matrix = MatrixUtils.createRealMatrix(size, size);
    for (int a = 0; a < size; a++) {
      for (int b = 0; b < a; b++) {
        affinity[a][b] = random.nextFloat() * (a % 4 == b % 4 ? 1 : 0.1f);
        matrix.setEntry(a, b, affinity[a][b]);
      }
    }
    Dense.mirror(affinity);

    Embedding fast = Embedding.of(affinity, () -> {});
    EigenDecomposition eigen = new EigenDecomposition(normalised(matrix.add(matrix.transpose())));
    assertCosines(fast.near(), eigen.getV().multiply(eigen.getD()));
    assertCosines(fast.far(), eigen.getV().multiply(eigen.getD().power(2)));
  }

  private static void assertCosines(float[][] cosines, RealMatrix points) {
    for (int a = 0; a < cosines.length; a++) {
      for (int b = 0; b < cosines.length; b++) {
        assertThat((double) cosines[a][b])
            .isCloseTo(points.getRowVector(a).cosine(points.getRowVector(b)), within(1e-4));
      }
    }
  }

  private static RealMatrix normalised(RealMatrix affinity) {
    int size = affinity.getRowDimension();
    RealVector degrees = affinity.operate(MatrixUtils.createRealVector(new double[size]).mapAdd(1));
    double mean = degrees.getL1Norm() / size;
    double shortness = Math.pow(Embedding.USUAL_LENGTH / size, Embedding.LENGTH_POWER);
    double self =
        Math.min(Embedding.MOST_SELF_AFFINITY, Embedding.SELF_AFFINITY * shortness) * mean;
    double prior = Embedding.DEGREE_PRIOR * mean * Math.min(1, shortness);
    RealMatrix scales =
        MatrixUtils.createRealDiagonalMatrix(
            degrees.map(degree -> 1 / Math.sqrt(degree + prior)).toArray());
    RealMatrix scaled =
        scales
            .multiply(affinity.add(MatrixUtils.createRealIdentityMatrix(size).scalarMultiply(self)))
            .multiply(scales);
    return scaled.add(scaled.transpose());
  }
}
