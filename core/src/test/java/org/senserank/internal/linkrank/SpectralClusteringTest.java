package org.senserank.internal.linkrank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.util.MathArrays;

class SpectralClusteringTest {
  @Property(tries = 12, seed = "1")
  void embedsAsTheTextbookDoesOnEveryCopy(@ForAll long seed, @ForAll boolean large) {
    Random random = new Random(seed);
    int size = large ? Eigenvectors.DENSE_LIMIT + 20 : 20;
    double[] places = random.doubles(size, 0, 6).toArray();
    int[] counts = random.ints(size, 1, 3).toArray();
    double[][] kernel = new double[size][size];
    for (int i = 0; i < size; i++) {
      for (int j = 0; j < size; j++) {
        kernel[i][j] = Math.exp(-Math.abs(places[i] - places[j]));
      }
    }
    int[] pointOf =
        IntStream.range(0, size).flatMap(i -> IntStream.range(0, counts[i]).map(c -> i)).toArray();

    double[][] fast =
        SpectralClustering.embed(
            MatrixUtils.createRealMatrix(kernel)::operate, counts, 3, () -> {});
    double[][] slow = textbookEmbedding(kernel, pointOf, 3);

    for (int i = 0; i < pointOf.length; i++) {
      assertThat(MathArrays.distance(fast[pointOf[i]], fast[pointOf[0]]))
          .isCloseTo(MathArrays.distance(slow[i], slow[0]), within(1e-6));
    }
  }

  @Example
  void textScFindsVocabulariesInShortAndLongLists() {
    for (int size : new int[] {40, 5000}) {
      Random random = new Random(1);
      int[] terms = new int[8 * size];
      Arrays.setAll(terms, at -> at % 8 == 0 ? 60 : at / 8 % 4 * 15 + random.nextInt(15));

      int[] groups = TextSc.cluster(61, starts(size, 8), terms, 4, 0, () -> {});

      assertThat(Arrays.copyOf(groups, 4)).containsExactlyInAnyOrder(0, 1, 2, 3);
      assertThat(groups).isEqualTo(IntStream.range(0, size).map(i -> groups[i % 4]).toArray());
    }
  }

  @Example
  void textScKeepsCopiesTogetherAndLeavesStraysOut() {
    assertThat(
            TextSc.cluster(3, new int[] {0, 2, 4, 5, 5}, new int[] {0, 1, 1, 0, 2}, 3, 0, () -> {}))
        .containsExactly(0, 0, -1, -1);
    assertThat(TextSc.cluster(0, new int[] {0}, new int[0], 3, 0, () -> {})).isEmpty();
  }

  @Property(tries = 150, seed = "1")
  void textScMakesExactlyKGroups(@ForAll long seed, @ForAll @IntRange(min = 1, max = 20) int k) {
    Random random = new Random(seed);
    int size = random.nextInt(250);
    int length = 1 + random.nextInt(4);
    int termCount = 1 + random.nextInt(500);
    int[] terms = random.ints((long) size * length, 0, termCount).toArray();

    int[] groups = TextSc.cluster(termCount, starts(size, length), terms, k, seed, () -> {});

    long distinct =
        IntStream.range(0, size)
            .filter(i -> groups[i] >= 0)
            .mapToObj(i -> Arrays.stream(terms, i * length, (i + 1) * length).sorted())
            .map(bag -> bag.boxed().toList())
            .distinct()
            .count();
    assertThat(Arrays.stream(groups).filter(group -> group >= 0).distinct().count())
        .isEqualTo(Math.min(k, distinct));
  }

  @Example
  void aCheckpointStopsTheWork() {
    double[] ranks = new Random(1).doubles(500).toArray();
    Runnable cancel =
        () -> {
          throw new CancellationException();
        };

    assertThatThrownBy(() -> Prsc.cluster(ranks, Double.NaN, 5, 0, cancel))
        .isInstanceOf(CancellationException.class);
  }

  private static int[] starts(int documents, int length) {
    return IntStream.rangeClosed(0, documents).map(document -> document * length).toArray();
  }

  private static double[][] textbookEmbedding(double[][] kernel, int[] pointOf, int dimensions) {
    int size = pointOf.length;
    double[][] affinity = new double[size][size];
    for (int i = 0; i < size; i++) {
      for (int j = 0; j < size; j++) {
        affinity[i][j] = i == j ? 0 : kernel[pointOf[i]][pointOf[j]];
      }
    }
    double[] roots =
        Arrays.stream(affinity).mapToDouble(row -> Math.sqrt(Arrays.stream(row).sum())).toArray();
    for (int i = 0; i < size; i++) {
      for (int j = 0; j < size; j++) {
        affinity[i][j] /= roots[i] * roots[j];
      }
    }
    double[][] rows =
        new EigenDecomposition(MatrixUtils.createRealMatrix(affinity))
            .getV()
            .getSubMatrix(0, size - 1, 0, dimensions - 1)
            .getData();
    Arrays.setAll(rows, i -> MathArrays.scale(1 / roots[i], rows[i]));
    return rows;
  }
}
