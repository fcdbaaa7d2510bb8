package org.senserank.internal.senses;

import java.util.Arrays;
import org.senserank.internal.math.Indexes;

/** Points merged into ever larger groups, those with the highest average chance first. */
final class Dendrogram {
  private static final float GONE = -1e30f;

  private final int size;
  private final int merges;
  private final int[] keepers;
  private final int[] joiners;
  private final float[] heights;
  private final int[] joinedPairs;
  private final int[] joinedSizes;

  private Dendrogram(int size) {
    this.size = size;
    merges = Math.max(0, size - 1);
    keepers = new int[merges];
    joiners = new int[merges];
    heights = new float[merges];
    joinedPairs = new int[merges];
    joinedSizes = new int[merges];
  }

  /** Merges until one group is left, given for each pair the chance that it belongs together. */
  static Dendrogram of(float[][] chances) {
    Dendrogram tree = new Dendrogram(chances.length);
    float[][] copy = new float[chances.length][];
    Arrays.setAll(copy, row -> chances[row].clone());
    tree.mergeAll(copy);
    return tree;
  }

  private void mergeAll(float[][] chances) {
    int[] sizes = new int[size];
    int[] nearest = new int[size];
    // A merge only lowers a row's best chance, so an old best is a bound until it is next needed.
    float[] bounds = new float[size];
    Arrays.fill(sizes, 1);
    for (int point = 0; point < size; point++) {
      chances[point][point] = GONE;
      nearest[point] = largest(chances[point]);
      bounds[point] = chances[point][nearest[point]];
    }
    for (int merge = 0; merge < merges; ) {
      int a = largest(bounds);
      int b = nearest[a];
      if (chances[a][b] == bounds[a]) {
        keepers[merge] = a;
        joiners[merge] = b;
        heights[merge] = bounds[a];
        joinedSizes[merge] = sizes[a] + sizes[b];
        joinedPairs[merge++] = sizes[a] * sizes[b];
        merge(chances, a, b, (float) sizes[a] / (sizes[a] + sizes[b]));
        sizes[a] += sizes[b];
        bounds[b] = GONE;
      }
      nearest[a] = largest(chances[a]);
      bounds[a] = chances[a][nearest[a]];
    }
  }

  private static void merge(float[][] chances, int a, int b, float shareOfA) {
    float[] kept = chances[a];
    float[] joining = chances[b];
    float shareOfB = 1 - shareOfA;
    for (int other = 0; other < kept.length; other++) {
      kept[other] = shareOfA * kept[other] + shareOfB * joining[other];
    }
    kept[a] = GONE;
    kept[b] = GONE;
    for (int other = 0; other < kept.length; other++) {
      chances[other][a] = kept[other];
      chances[other][b] = GONE;
    }
  }

  private static int largest(float[] values) {
    int best = 0;
    float largest = values[0];
    for (int i = 1; i < values.length; i++) {
      if (values[i] > largest) {
        largest = values[i];
        best = i;
      }
    }
    return best;
  }

  /**
   * For 0 merges, 1 merge and so on, the ARI with the true senses that the chances lead one to
   * expect. The pairs that both partitions put together are a running sum over the merges.
   *
   * @param loners further results that belong with no other. Against them, the tree's points may
   *     well be one group
   */
  double[] expectedAris(int loners) {
    double allPairs = (size + loners) * (size + loners - 1) / 2.0;
    double sameSense = meanChance() * size * (size - 1) / 2;
    double[] aris = new double[merges + 1];
    double sameGroup = 0;
    double sameBoth = 0;
    // With every result in one group the ARI is 0.
    for (int merge = 0; merge < (loners == 0 ? merges - 1 : merges); merge++) {
      sameGroup += joinedPairs[merge];
      sameBoth += (double) heights[merge] * joinedPairs[merge];
      double byChance = sameGroup * sameSense / allPairs;
      aris[merge + 1] = (sameBoth - byChance) / ((sameGroup + sameSense) / 2 - byChance);
    }
    return aris;
  }

  /** The mean chance of all pairs. */
  double meanChance() {
    double total = 0;
    for (int merge = 0; merge < merges; merge++) {
      total += (double) heights[merge] * joinedPairs[merge];
    }
    return total / Math.max(1, size * (size - 1) / 2.0);
  }

  /** How many merges join groups whose average chance is at least this. */
  int mergesAbove(double chance) {
    int count = 0;
    while (count < merges && heights[count] >= chance) {
      count++;
    }
    return count;
  }

  /**
   * The coarsest grouping that has this many groups of two or more. If none has, the coarsest that
   * has this many groups at all, or else the finest.
   */
  int[] groupsWithAtLeast(int wanted) {
    boolean[] grown = new boolean[size];
    int chosen = Math.max(0, Math.min(merges, size - wanted));
    int groups = 0;
    for (int merge = 0; merge < merges; merge++) {
      groups += 1 - (grown[keepers[merge]] ? 1 : 0) - (grown[joiners[merge]] ? 1 : 0);
      grown[keepers[merge]] = true;
      if (groups >= wanted) {
        chosen = merge + 1;
      }
    }
    return groupsAfter(chosen);
  }

  /** Each point's group after so many merges. A group has the number of one of its points. */
  int[] groupsAfter(int mergeCount) {
    return groupsAfter(mergeCount, 0, 0);
  }

  /** The same after those further merges, of at least some chance, that make only small groups. */
  int[] groupsAfter(int mergeCount, int largestSmall, float leastChance) {
    int[] groups = Indexes.upTo(size);
    for (int merge = merges - 1; merge >= 0; merge--) {
      if (merge < mergeCount
          || (joinedSizes[merge] <= largestSmall && heights[merge] >= leastChance)) {
        groups[joiners[merge]] = groups[keepers[merge]];
      }
    }
    return groups;
  }
}
