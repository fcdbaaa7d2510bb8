package org.senserank.internal.senses;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.senserank.internal.math.Dense;

class DendrogramTest {
  @Property(tries = 40, seed = "1")
  void mergesAndExpectedArisEqualThoseOfThePlainMethod(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = 24) int size) {
    Random random = new Random(seed);
    float[][] chances = new float[size][size];
    for (int a = 0; a < size; a++) {
      for (int b = 0; b < a; b++) {
        chances[a][b] = random.nextFloat();
      }
    }
    Dense.mirror(chances);
    Dendrogram tree = Dendrogram.of(chances);
    int[] groups = IntStream.range(0, size).toArray();
    for (int merges = 0; merges < size - 1; merges++) {
      assertThat(byFirstMember(tree.groupsAfter(merges))).isEqualTo(byFirstMember(groups));
      assertThat(tree.expectedAris(0)[merges])
          .isCloseTo(expectedAri(chances, groups), within(1e-4));
      groups = withBestPairMerged(chances, groups);
    }
  }

  @Property(tries = 20, seed = "1")
  void aLonerCountsAsAPointThatHasNoChanceWithAnyOther(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = 12) int size) {
    Random random = new Random(seed);
    float[][] withLoner = new float[size + 1][size + 1];
    for (int a = 0; a < size; a++) {
      for (int b = 0; b < a; b++) {
        withLoner[a][b] = 0.1f + 0.9f * random.nextFloat();
      }
    }
    Dense.mirror(withLoner);
    float[][] chances = new float[size][];
    Arrays.setAll(chances, row -> Arrays.copyOf(withLoner[row], size));
    assertThat(Dendrogram.of(chances).expectedAris(1))
        .containsExactly(
            Arrays.copyOf(Dendrogram.of(withLoner).expectedAris(0), size), within(1e-4));
  }

  private static int[] byFirstMember(int[] groups) {
    return Arrays.stream(groups).map(group -> members(groups, group)[0]).toArray();
  }

  private static int[] members(int[] groups, int group) {
    return IntStream.range(0, groups.length).filter(point -> groups[point] == group).toArray();
  }

  private static int[] withBestPairMerged(float[][] chances, int[] groups) {
    double best = -1;
    int[] merged = groups;
    for (int a : groups) {
      for (int b : groups) {
        double average =
            Arrays.stream(members(groups, a))
                .boxed()
                .flatMapToDouble(
                    i -> Arrays.stream(members(groups, b)).mapToDouble(j -> chances[i][j]))
                .average()
                .orElseThrow();
        if (a != b && average > best) {
          best = average;
          merged = Arrays.stream(groups).map(group -> group == b ? a : group).toArray();
        }
      }
    }
    return merged;
  }

  private static double expectedAri(float[][] chances, int[] groups) {
    double sameSense = 0;
    double sameGroup = 0;
    double sameBoth = 0;
    for (int a = 0; a < groups.length; a++) {
      for (int b = 0; b < a; b++) {
        sameSense += chances[a][b];
        sameGroup += groups[a] == groups[b] ? 1 : 0;
        sameBoth += groups[a] == groups[b] ? chances[a][b] : 0;
      }
    }
    double byChance = sameGroup * sameSense / (groups.length * (groups.length - 1) / 2.0);
    return (sameBoth - byChance) / ((sameGroup + sameSense) / 2 - byChance);
  }
}
