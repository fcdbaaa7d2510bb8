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

  /**
   * Many faint ties to a large group outvote a rare sense. So a row goes to another group if its
   * mean affinity there is this many times as high, and near that of the group's own members.
   */
  private static final float CLEARLY_CLOSER = 3;

  private static final float LEAST_SHARE_OF_COHESION = 0.5f;

  private final int groupCount;
  private final int width;

  /** For each row: its votes for each group, its affinity with each group, and its total votes. */
  private final float[] tallies;

  private final float[] cohesions;

  private Assignment(Partition sampled, float[] tallies, float[] cohesions) {

    this.tallies = tallies;
    this.cohesions = cohesions;
    groupCount = sampled.groupCount();
    width = widthFor(groupCount);
  }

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
    Arrays.fill(groups, Partition.NONE);
    if (placeAll || Sample.sizeFor(groups.length) < groups.length) {
      Assignment assignment =
          new Assignment(
              sampled, tally(comparison, grouping), comparison.sample().cohesions(sampled));
      float[] usualStrengths = sampled.meanStrengths();
      for (int row = 0; row < groups.length; row++) {
        groups[row] = assignment.choose(row, placeAll ? 0 : LEAST_CHANCE);
        strengths[row] = groups[row] == Partition.NONE ? 0 : usualStrengths[groups[row]];
      }
    }
    for (int place = 0; place < rows.length; place++) {
      if (!placeAll || sampled.group(place) != Partition.NONE) {
        groups[rows[place]] = sampled.group(place);
        strengths[rows[place]] = sampled.strength(place);
      }
    }
    return new Partition(groups, strengths, 1, Partition.MOST_GROUPS);
  }

  private static int widthFor(int groupCount) {
    return (2 * groupCount / Affinity.LANES + 1) * Affinity.LANES;
  }

  private static float[] tally(Comparison comparison, SampleGrouping grouping) {
    int[] rows = comparison.sample().rows();
    Partition groups = grouping.groups();
    int groupCount = groups.groupCount();
    int width = widthFor(groupCount);
    float[][] chances = grouping.chancesWithGroups();
    float[] ballots = new float[comparison.rows().length * width];
    for (int place = 0; place < rows.length; place++) {
      int first = rows[place] * width;
      System.arraycopy(chances[place], 0, ballots, first, groupCount);
      int own = groups.group(place);
      if (own != Partition.NONE) {
        ballots[first + groupCount + own] = 1f / groups.size(own);
      }
      ballots[first + 2 * groupCount] = 1;
    }
    float[] tallies = new float[ballots.length];
    comparison.signals().forEach(signal -> signal.addProduct(ballots, tallies, width));
    return tallies;
  }

  private int choose(int row, float leastChance) {
    int votes = row * width;
    int affinities = votes + groupCount;
    int voted = 0;
    int closest = 0;
    for (int group = 1; group < groupCount; group++) {
      voted = tallies[votes + group] > tallies[votes + voted] ? group : voted;
      closest = tallies[affinities + group] > tallies[affinities + closest] ? group : closest;
    }
    float total = tallies[votes + 2 * groupCount];
    if (groupCount == 0 || total <= 0) {
      return Partition.NONE;
    }
    float affinity = tallies[affinities + closest];
    if (affinity > CLEARLY_CLOSER * tallies[affinities + voted]
        && affinity > LEAST_SHARE_OF_COHESION * cohesions[closest]) {
      return closest;
    }
    return tallies[votes + voted] > leastChance * total ? voted : Partition.NONE;
  }
}
