package org.senserank.internal.senses;

import java.util.Arrays;
import org.senserank.internal.math.Affinity;

/**
 * Extends the groups of a sample to the whole list. A row's chance with a group is the mean of its
 * sampled neighbours' chances, weighted by affinity. It costs the rows times the groups.
 */
final class Assignment {
  /** Averaging blurs chances, so a row may join a group a little under the chance of a merge. */
  private static final float LEAST_CHANCE = 0.4f;

  private Assignment() {}

  /**
   * Places the rows.
   *
   * @param sampled the sample's groups, whose members stay
   * @param placeAll whether strays, sampled ones too, take any group that they have a neighbour in
   */
  static Partition of(
      Comparison comparison, SampleGrouping grouping, Partition sampled, boolean placeAll) {
    int[] rows = comparison.sample().rows();
    int[] groups = new int[comparison.rows().length];
    float[] strengths = new float[groups.length];
    boolean[] settled = new boolean[groups.length];
    Arrays.fill(groups, Partition.NONE);
    for (int place = 0; place < rows.length; place++) {
      groups[rows[place]] = sampled.group(place);
      strengths[rows[place]] = sampled.strength(place);
      settled[rows[place]] = !placeAll || sampled.group(place) != Partition.NONE;
    }
    if (placeAll || Sample.sizeFor(groups.length) < groups.length) {
      int groupCount = sampled.groupCount();
      int width = (groupCount / Affinity.LANES + 1) * Affinity.LANES;
      float[] votes = votes(comparison, grouping, width);
      float[] usualStrengths = sampled.meanStrengths();
      for (int row = 0; row < groups.length; row++) {
        float total = votes[row * width + groupCount];
        float best = placeAll ? 0 : LEAST_CHANCE;

        for (int group = 0; group < groupCount && !settled[row] && total > 0; group++) {
          float chance = votes[row * width + group] / total;

          if (chance > best) {
            best = chance;
            groups[row] = group;
            strengths[row] = usualStrengths[group];
          }
        }
      }
    }
    return new Partition(groups, strengths, 1, Partition.MOST_GROUPS);
  }

  /** For each row, its neighbours' chances with each group, and then their total weight. */
  private static float[] votes(Comparison comparison, SampleGrouping grouping, int width) {
    int[] rows = comparison.sample().rows();
    float[][] chances = grouping.chancesWithGroups();
    float[] ballots = new float[comparison.rows().length * width];
    for (int place = 0; place < rows.length; place++) {
      System.arraycopy(chances[place], 0, ballots, rows[place] * width, chances[place].length);
      ballots[rows[place] * width + chances[place].length] = 1;
    }
    float[] votes = new float[ballots.length];
    comparison.signals().forEach(signal -> signal.addProduct(ballots, votes, width));
    return votes;
  }
}
