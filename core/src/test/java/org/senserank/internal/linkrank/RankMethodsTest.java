package org.senserank.internal.linkrank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class RankMethodsTest {
  private static final double UNKNOWN = Double.NaN;

  @Example
  void theKernelFollowsEquationOne() {
    double expected = (0.1 * Math.log(0.2 / 0.4) + 0.3 * Math.log(0.6 / 0.4)) / 2;

    assertThat(JensenShannon.divergence(0.1, 0.3)).isCloseTo(expected, within(1e-15));
    assertThat(JensenShannon.kernel(0.3, 0.3)).isEqualTo(1);
    assertThat(JensenShannon.kernel(0, 1)).isEqualTo(0.5);
  }

  @Property(tries = 300, seed = "1")
  void makeExactlyKGroups(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 25) int k,
      @ForAll @IntRange(min = -280, max = 280) int exponent) {
    Random random = new Random(seed);
    double spread = Math.pow(10, random.nextInt(14) - 12);
    double[] ranks =
        random
            .ints(random.nextInt(300), 1, 2 + random.nextInt(400))
            .mapToDouble(place -> Math.pow(10, exponent) / Math.pow(place, spread))
            .toArray();
    long distinct = Arrays.stream(ranks).distinct().count();

    int[] spectral = prsc(ranks, k);
    int[] parts = PrSim.cluster(ranks, UNKNOWN, k);

    for (int[] groups : List.of(spectral, parts)) {
      assertThat(Arrays.stream(groups).distinct().sorted().toArray())
          .isEqualTo(IntStream.range(0, (int) Math.min(k, distinct)).toArray());
    }
    assertEqualRanksStayTogether(ranks, parts);
    if (ranks.length > Eigenvectors.DENSE_LIMIT || distinct <= k) {
      assertEqualRanksStayTogether(ranks, spectral);
    }
  }

  @Example
  void prscFindsBandsOfRankAtAnyScaleAndSize() {
    for (int size : new int[] {30, 10_000}) {
      for (double scale : new double[] {1e-30, 1e-4, 1e6}) {
        Random random = new Random(1);
        double[] ranks = new double[size];
        Arrays.setAll(ranks, i -> scale * Math.pow(10, i % 3) * (1 + random.nextDouble() / 100));

        int[] groups = prsc(ranks, 3);

        assertThat(Arrays.copyOf(groups, 3)).doesNotHaveDuplicates();
        assertThat(groups).isEqualTo(IntStream.range(0, size).map(i -> groups[i % 3]).toArray());
      }
    }
  }

  @Example
  void prSimCutsEqualPartsAroundTies() {
    assertThat(PrSim.cluster(new double[] {6, 1, 5, 2, 4, 3}, UNKNOWN, 3))
        .containsExactly(2, 0, 2, 0, 1, 1);
    assertThat(PrSim.cluster(new double[] {1, 1, 1, 1, 1, 2, 3, 4, 5}, UNKNOWN, 3))
        .containsExactly(0, 0, 0, 0, 0, 1, 1, 2, 2);
  }

  @Example
  void unknownRanksCountAsTheLowest() {
    double[] ranks = {UNKNOWN, 0, -1, Double.POSITIVE_INFINITY, 0.1, 0.2};

    assertThat(prsc(ranks, 5)).containsExactly(0, 0, 0, 0, 0, 1);
    assertThat(PrSim.cluster(ranks, 0.01, 5)).containsExactly(0, 0, 0, 0, 1, 2);
    assertThat(prsc(new double[] {UNKNOWN, 0}, 5)).containsExactly(-1, -1);
  }

  private static void assertEqualRanksStayTogether(double[] ranks, int[] groups) {
    Map<Double, Integer> groupOfRank = new HashMap<>();
    for (int i = 0; i < ranks.length; i++) {
      groupOfRank.putIfAbsent(ranks[i], groups[i]);
      assertThat(groups[i]).isEqualTo(groupOfRank.get(ranks[i]));
    }
  }

  private static int[] prsc(double[] ranks, int k) {
    return Prsc.cluster(ranks, UNKNOWN, k, 0, () -> {});
  }
}
