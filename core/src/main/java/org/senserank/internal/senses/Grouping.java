package org.senserank.internal.senses;

import java.util.Arrays;
import org.senserank.internal.analysis.IdTable;
import org.senserank.internal.math.Points;

/** Groups points: merges a sample of them, then lets every point choose among the groups. */
final class Grouping {

  /** Merging costs the square of the sample; a sense too rare for it is too small to show. */
  private static final int LEAST_SAMPLE = 192;

  private static final int POINTS_PER_SAMPLE = 16;
  private static final int LARGEST_SAMPLE = 1024;

  private final Points points;
  private final Cut cut;
  private final Runnable checkpoint;

  Grouping(Points points, Cut cut, Runnable checkpoint) {
    this.points = points;
    this.cut = cut;
    this.checkpoint = checkpoint;
  }

  /** So many groups, or as many as there seem to be for {@link Partition#AUTOMATIC}. */
  Partition into(int wanted) {
    int[] sample = sample();
    Dendrogram tree = new Dendrogram(points.cosines(sample), cut);
    checkpoint.run();
    boolean automatic = wanted == Partition.AUTOMATIC;
    int[] sampled = automatic ? tree.groups() : tree.groupsWithAtLeast(wanted);
    int[] groups = new int[points.size()];
    Arrays.fill(groups, Partition.NONE);
    for (int i = 0; i < sample.length; i++) {
      groups[sample[i]] = sampled[i];
    }
    if (!automatic) {
      return reassign(Partition.of(groups, 1, wanted), true);
    }
    // One sampled point stands for many, so it may found a group.
    int leastSize = points.size() >= 2 * sample.length ? 1 : 2;
    Partition partition = reassign(Partition.of(groups, leastSize, Partition.MOST_GROUPS), false);
    // Groups that grew from a sample are better known now, so their members choose once more.
    return sample.length < LEAST_SAMPLE ? partition : reassign(partition, false);
  }

  /** Evenly spaced points among those that have any affinity. */
  private int[] sample() {
    int[] placed = new int[points.size()];
    int count = 0;
    for (int point = 0; point < placed.length; point++) {
      if (points.isPlaced(point)) {
        placed[count++] = point;
      }
    }
    int wanted = Math.min(LARGEST_SAMPLE, Math.max(LEAST_SAMPLE, count / POINTS_PER_SAMPLE));
    int[] sample = new int[Math.min(count, wanted)];
    // Without a jitter, ids that take the senses in turn could hide whole senses from the sample.
    for (int i = 0; i < sample.length; i++) {
      int from = (int) ((long) i * count / sample.length);
      int to = (int) ((i + 1L) * count / sample.length);
      sample[i] = placed[from + (int) ((IdTable.extend(0, i) >>> 33) % (to - from))];
    }
    return sample;
  }

  /**
   * Moves each point to the group that pulls on it most, and turns out those that fit nowhere.
   *
   * @param keepGroups whether only strays may move, so that no group is lost; any group will do
   */
  private Partition reassign(Partition before, boolean keepGroups) {
    int size = points.size();
    int[] groups = before.groups();
    int[] chosen = groups.clone();
    float[] sums = points.sums(groups, before.groupCount());
    float[] totals = new float[size];
    float[] margins = new float[size];
    float[] strengths = new float[size];
    float fit = keepGroups ? 0 : cut.fit();
    for (int group = 0; group < before.groupCount(); group++) {
      points.totalCosines(sums, group, totals);
      int members = before.size(group);
      float pull = cut.pull(members, before.memberCount());
      float share = 1f / members;
      for (int point = 0; point < size; point++) {
        boolean member = groups[point] == group;
        // A member is compared with the others, not with itself.
        float average =
            member && members > 1 ? (totals[point] - 1) / (members - 1) : totals[point] * share;
        float margin = (average - fit) * pull;
        if (margin > margins[point] && (!keepGroups || groups[point] == Partition.NONE)) {
          margins[point] = margin;
          chosen[point] = group;
        }
        if (chosen[point] == group) {
          strengths[point] = average;
        }
      }
      checkpoint.run();
    }
    for (int point = 0; !keepGroups && point < size; point++) {
      chosen[point] = margins[point] == 0 ? Partition.NONE : chosen[point];
    }
    return new Partition(chosen, strengths, keepGroups ? 1 : 2, Partition.MOST_GROUPS);
  }
}
