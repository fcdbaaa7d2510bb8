package org.senserank.internal.senses;

import java.util.Arrays;

/** Merges points into ever larger groups, the pair with the strongest pull first. */
final class Dendrogram {
  private static final float GONE = -1e30f;

  private final int size;
  private final int[] keepers;
  private final int[] joiners;
  private int merges;

  /**
   * Merges up to the cut.
   *
   * @param cosines of all pairs of points; overwritten
   */
  Dendrogram(float[][] cosines, Cut cut) {
    size = cosines.length;
    keepers = new int[size];
    joiners = new int[size];
    int[] sizes = new int[size];
    float[] pulls = new float[size];
    int[] nearest = new int[size];
    // A merge only lowers a row's best cosine, so an old best is a bound until it is next needed.
    float[] bounds = new float[size];
    Arrays.fill(sizes, 1);
    Arrays.fill(pulls, cut.pull(1, size));
    for (int point = 0; point < size; point++) {
      cosines[point][point] = GONE;
      nearest[point] = largest(cosines[point]);
      bounds[point] = cosines[point][nearest[point]] * pulls[point];
    }
    while (merges < size - 1) {
      int a = largest(bounds);
      if (bounds[a] < cut.leastPull()) {
        break;
      }
      int b = nearest[a];
      if (cosines[a][b] * pulls[a] == bounds[a]) {
        keepers[merges] = a;
        joiners[merges++] = b;
        merge(cosines, a, b, (float) sizes[a] / (sizes[a] + sizes[b]));
        sizes[a] += sizes[b];
        pulls[a] = cut.pull(sizes[a], size);
        bounds[b] = GONE;
      }
      nearest[a] = largest(cosines[a]);
      bounds[a] = cosines[a][nearest[a]] * pulls[a];
    }
  }

  private static void merge(float[][] cosines, int a, int b, float shareOfA) {
    float[] kept = cosines[a];
    float[] joining = cosines[b];
    float shareOfB = 1 - shareOfA;
    for (int other = 0; other < kept.length; other++) {
      kept[other] = shareOfA * kept[other] + shareOfB * joining[other];
    }
    kept[a] = GONE;
    kept[b] = GONE;
    for (int other = 0; other < kept.length; other++) {
      cosines[other][a] = kept[other];
      cosines[other][b] = GONE;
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

  /** Each point's group after all the merges. A group has the number of one of its points. */
  int[] groups() {
    return groupsAfter(merges);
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

  private int[] groupsAfter(int mergeCount) {
    int[] groups = new int[size];
    Arrays.setAll(groups, point -> point);
    for (int merge = mergeCount - 1; merge >= 0; merge--) {
      groups[joiners[merge]] = groups[keepers[merge]];
    }
    return groups;
  }
}
