package org.senserank.internal.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DenseAffinityTest {
  private static final int DIMENSIONS = 13;
  private static final int WIDTH = Affinity.LANES;

  @ParameterizedTest
  @ValueSource(ints = {2, 7, 128, 129, 203})
  void addsTheSameAsSummingOverEveryPair(int size) {
    Random random = new Random(size);
    float[][] rows = new float[size][];
    for (int row = 0; row < size; row++) {
      rows[row] = values(DIMENSIONS, random);
    }
    float[] in = values(size * WIDTH, random);
    float[] out = values(size * WIDTH, random);
    float[] expected = out.clone();
    for (int at = 0; at < expected.length; at++) {
      for (int other = 0; other < size; other++) {
        for (int axis = 0; axis < DIMENSIONS; axis++) {
          expected[at] +=
              rows[at / WIDTH][axis] * rows[other][axis] * in[other * WIDTH + at % WIDTH];
        }
      }
    }

    new DenseAffinity(rows).addProduct(in, out, WIDTH);

    assertThat(out).containsExactly(expected, within(1e-3f));
  }

  private static float[] values(int count, Random random) {
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = random.nextFloat(-1, 1);
    }
    return values;
  }
}
