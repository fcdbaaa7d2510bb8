package org.senserank.internal.senses;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.senserank.internal.math.Points;

class DendrogramTest {
  @Property(tries = 150, seed = "1")
  void mergesAsTheDefinitionSays(@ForAll long seed, @ForAll @IntRange(max = 40) int size) {
    Random random = new Random(seed);
    float[] block = new float[size * 5];
    for (int i = 0; i < block.length; i++) {
      block[i] = (float) random.nextGaussian();
    }
    Points points = new Points(block, 5);
    int[] all = IntStream.range(0, size).toArray();
    int[] groups = new Dendrogram(points.cosines(all), Cut.SENSES).groups();
    assertThat(
            new HashSet<>(
                IntStream.of(all)
                    .boxed()
                    .collect(Collectors.groupingBy(point -> groups[point], Collectors.toSet()))
                    .values()))
        .isEqualTo(slowly(points.cosines(all)));
  }

  private static Set<Set<Integer>> slowly(float[][] cosines) {
    List<Set<Integer>> groups = new ArrayList<>();
    IntStream.range(0, cosines.length).forEach(point -> groups.add(new HashSet<>(Set.of(point))));
    while (true) {
      double strongest = Cut.SENSES.leastPull();
      int[] pair = null;
      for (int a = 0; a < groups.size(); a++) {
        for (int b = 0; b < groups.size(); b++) {
          double pull = a == b ? 0 : pull(cosines, groups.get(a), groups.get(b));
          if (pull > strongest) {
            strongest = pull;
            pair = new int[] {a, b};
          }
        }
      }
      if (pair == null) {
        return new HashSet<>(groups);
      }
      groups.get(pair[0]).addAll(groups.get(pair[1]));
      groups.remove(pair[1]);
    }
  }

  private static double pull(float[][] cosines, Set<Integer> a, Set<Integer> b) {
    double total = 0;
    for (int i : a) {
      for (int j : b) {
        total += cosines[i][j];
      }
    }
    return total / a.size() / b.size() * (1 + Cut.SENSES.sizeBonus() * a.size() / cosines.length);
  }
}
