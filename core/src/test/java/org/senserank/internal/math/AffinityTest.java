package org.senserank.internal.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class AffinityTest {
  private static final int WIDTH = 2 * Affinity.LANES;

  @Property(tries = 30, seed = "1")
  void bothKindsEqualThePlainSums(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 40) int size,
      @ForAll @IntRange(min = 1, max = 13) int columns) {
    Random random = new Random(seed);
    float[][] rows = new float[size][];
    for (int row = 0; row < size; row++) {
      rows[row] = halfZeros(random, columns);
    }
    float[] in = halfZeros(random, size * WIDTH);
    int[] chosen = IntStream.range(0, size).filter(row -> row % 3 != 1).toArray();
    for (Affinity affinity : List.of(new DenseAffinity(rows), new SparseAffinity(sparse(rows)))) {
      float[][] pairs = new float[chosen.length][chosen.length];
      float[] product = new float[in.length];
      float[] diagonal = new float[size];
      affinity.addPairs(chosen, pairs);
      affinity.addProduct(in, product, WIDTH);
      affinity.addDiagonal(diagonal);
      for (int a = 0; a < chosen.length; a++) {
        for (int b = 0; b < chosen.length; b++) {
          assertClose(pairs[a][b], b < a ? dot(rows[chosen[a]], rows[chosen[b]]) : 0);
        }
      }
      for (int at = 0; at < product.length; at++) {
        double sum = 0;
        for (int other = 0; other < size; other++) {
          sum += dot(rows[at / WIDTH], rows[other]) * in[other * WIDTH + at % WIDTH];
        }
        assertClose(product[at], sum);
        assertClose(diagonal[at / WIDTH], dot(rows[at / WIDTH], rows[at / WIDTH]));
      }
    }
  }

  private static void assertClose(double actual, double expected) {
    assertThat(actual).isCloseTo(expected, within(1e-3));
  }

  private static double dot(float[] a, float[] b) {
    return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
  }

  private static float[] halfZeros(Random random, int length) {
    float[] values = new float[length];
    for (int i = 0; i < length; i++) {
      values[i] = random.nextBoolean() ? 0 : random.nextFloat() - 0.3f;
    }
    return values;
  }

  private static SparseMatrix sparse(float[][] rows) {
    int[] starts = new int[rows.length + 1];
    int[] columns = new int[rows.length * rows[0].length];
    float[] values = new float[columns.length];
    int size = 0;
    for (int row = 0; row < rows.length; row++) {
      for (int column = 0; column < rows[row].length; column++) {
        if (rows[row][column] != 0) {
          columns[size] = column;
          values[size++] = rows[row][column];
        }
      }
      starts[row + 1] = size;
    }
    return new SparseMatrix(starts, columns, values, rows[0].length);
  }
}
