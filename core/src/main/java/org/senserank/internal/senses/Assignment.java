package org.senserank.internal.senses;

import java.util.Arrays;
import java.util.Collection;
import org.senserank.internal.math.Affinity;

/**
 * Extends the groups of a sample to the whole list, as spherical k-means would: each row joins the
 * group whose centre is closest. It costs the rows times the groups.
 */
final class Assignment {
  /** After the first round the groups are known from the whole list, so rows choose again. */
  private static final int ROUNDS = 3;

  /** A row stays a stray if it has less than this share of the members' usual affinity. */
  private static final float LEAST_FIT = 0.2f;

  private final Collection<Affinity> signals;
  private final int[] groups;
  private final float[] strengths;
  private final int groupCount;
  private final int width;

  private Assignment(
      Collection<Affinity> signals, int[] groups, float[] strengths, int groupCount) {
    this.signals = signals;
    this.groups = groups;
    this.strengths = strengths;
    this.groupCount = groupCount;
    width = (groupCount / Affinity.LANES + 1) * Affinity.LANES;
  }

  /** Lets every row choose a group, or none. */
  static Partition ofAll(Partition seeds, Collection<Affinity> signals, Runnable checkCancelled) {
    Assignment assignment = from(seeds, signals);
    for (int round = 0; round < ROUNDS; round++) {
      assignment.choose(seeds, false);
      checkCancelled.run();
    }
    return new Partition(assignment.groups, assignment.strengths, 2, Partition.MOST_GROUPS);
  }

  /**
   * Keeps every group, and puts each stray in the closest one that it has anything in common with.
   */
  static Partition ofStrays(Partition seeds, Collection<Affinity> signals) {
    Assignment assignment = from(seeds, signals);
    assignment.choose(seeds, true);
    return new Partition(assignment.groups, assignment.strengths, 1, Partition.MOST_GROUPS);
  }

  private static Assignment from(Partition seeds, Collection<Affinity> signals) {
    int[] groups = new int[seeds.itemCount()];
    Arrays.setAll(groups, seeds::group);
    float[] strengths = new float[groups.length];
    for (int row = 0; row < groups.length; row++) {
      strengths[row] = seeds.strength(row);
    }
    return new Assignment(signals, groups, strengths, seeds.groupCount());
  }

  private void choose(Partition seeds, boolean onlyStrays) {
    float[] means = meanAffinities();
    float[] cohesions = new float[groupCount];
    int[] sizes = sizes();
    for (int row = 0; row < groups.length; row++) {
      if (groups[row] != Partition.NONE) {
        cohesions[groups[row]] += means[row * width + groups[row]] / sizes[groups[row]];
      }
    }
    float[] scales = new float[groupCount];
    for (int group = 0; group < groupCount; group++) {
      scales[group] = cohesions[group] > 0 ? (float) (1 / Math.sqrt(cohesions[group])) : 1;
    }
    float[] usualStrengths = seeds.meanStrengths();
    for (int row = 0; row < groups.length; row++) {
      if (onlyStrays && seeds.group(row) != Partition.NONE) {
        continue;
      }
      groups[row] = Partition.NONE;
      float closest = 0;
      for (int group = 0; group < groupCount; group++) {
        float mean = means[row * width + group];
        if (mean * scales[group] > closest
            && (onlyStrays || mean >= LEAST_FIT * cohesions[group])) {
          closest = mean * scales[group];
          groups[row] = group;
          float fit = cohesions[group] > 0 ? mean / cohesions[group] : 1;
          strengths[row] = usualStrengths[group] * (float) Math.sqrt(Math.sqrt(fit));
        }
      }
    }
  }

  /** For each row, its mean affinity with each group's members other than itself. */
  private float[] meanAffinities() {
    float[] membership = new float[groups.length * width];
    for (int row = 0; row < groups.length; row++) {
      if (groups[row] != Partition.NONE) {
        membership[row * width + groups[row]] = 1;
      }
    }
    float[] means = new float[membership.length];
    float[] diagonal = new float[groups.length];
    for (Affinity signal : signals) {
      signal.addProduct(membership, means, width);
      signal.addDiagonal(diagonal);
    }
    int[] sizes = sizes();
    for (int row = 0; row < groups.length; row++) {
      for (int group = 0; group < groupCount; group++) {
        int at = row * width + group;
        float others = sizes[group] - membership[at];
        means[at] = others > 0 ? (means[at] - membership[at] * diagonal[row]) / others : 0;
      }
    }
    return means;
  }

  private int[] sizes() {
    int[] sizes = new int[groupCount];
    Arrays.stream(groups).filter(group -> group != Partition.NONE).forEach(group -> sizes[group]++);
    return sizes;
  }
}
