package org.senserank.senses;

import java.util.Arrays;
import org.senserank.Options;
import org.senserank.text.IdTable;

/** Groups points: merges a sample of them, then lets every point choose among the groups. */
final class Grouping {
  /** The pull under which two groups stay apart. */
  private static final float LEAST_PULL = 0.47f;

  /** The average cosine from which a point fits a group. */
  private static final float FIT = 0.22f;

  /** A point whose average cosine with its group stays under this is a stray. */
  private static final float STRAY = 0.15f;

  private static final int PASSES = 2;

  /** Merging costs the square of this; a sense too rare for the sample is too small to show. */
  private static final int LEAST_SAMPLE = 256;

  private static final int POINTS_PER_SAMPLE = 16;
  private static final int LARGEST_SAMPLE = 1024;

  private final Points points;
  private final float strictness;
  private final Runnable checkpoint;

  /**
   * Prepares to group.
   *
   * @param strictness 1 for senses; more for finer groups
   */
  Grouping(Points points, float strictness, Runnable checkpoint) {
    this.points = points;
    this.strictness = strictness;
    this.checkpoint = checkpoint;
  }

  /** So many groups, or as many as there seem to be for {@link Options#AUTOMATIC}. */
  Partition into(int wanted) {
    int[] sample = sample();
    Dendrogram tree = new Dendrogram(points.cosines(sample), LEAST_PULL * strictness);
    checkpoint.run();
    boolean automatic = wanted == Options.AUTOMATIC;
    int[] sampled = automatic ? tree.groups() : tree.groupsWithAtLeast(wanted);
    int[] groups = new int[points.size()];
    Arrays.fill(groups, Partition.NONE);
    for (int i = 0; i < sample.length; i++) {
      groups[sample[i]] = sampled[i];
    }
    if (!automatic) {
      return reassign(Partition.of(groups, 1, wanted), 0, Move.STRAYS, 1);
    }
    Partition partition =
        Partition.of(groups, sample.length < points.size() ? 1 : 2, Options.MAX_CLUSTERS);
    for (int pass = 0; pass < PASSES; pass++) {
      partition = reassign(partition, FIT * strictness, Move.ALL, 2);
    }
    return reassign(partition, STRAY, Move.MISFITS_OUT, 2);
  }

  /** Evenly spaced points among those that have any affinity. */
  private int[] sample() {
    int[] placed = new int[points.size()];
    int count = 0;
    for (int point = 0; point < placed.length; point++) {
      if (points.squaredLength(point) > 0) {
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

  private enum Move {
    ALL,
    STRAYS,
    MISFITS_OUT
  }

  /**
   * Moves points to the group that they fit most surely: the margin of the average cosine over
   * {@code fit}, in standard errors, which shrink with the root of the group's size.
   */
  private Partition reassign(Partition before, float fit, Move move, int leastSize) {
    int size = points.size();
    int[] groups = before.groups();
    int[] chosen = groups.clone();
    float[] sums = points.sums(groups, before.groupCount());
    float[] totals = new float[size];
    float[] margins = new float[size];
    float[] strengths = new float[size];
    for (int group = 0; group < before.groupCount(); group++) {
      points.totalCosines(sums, group, totals);
      int members = before.size(group);
      float root = (float) Math.sqrt(members);
      float rootOfOthers = (float) Math.sqrt(members - 1);
      for (int point = 0; point < size; point++) {
        boolean member = groups[point] == group;
        float average =
            member
                ? members == 1 ? 1 : (totals[point] - points.squaredLength(point)) / (members - 1)
                : totals[point] / members;
        float margin = (average - fit) * (member ? rootOfOthers : root);
        if (member && move == Move.MISFITS_OUT && average < fit) {
          chosen[point] = Partition.NONE;
        } else if (margin > margins[point]
            && (member
                || move == Move.ALL
                || (move == Move.STRAYS && groups[point] == Partition.NONE))) {
          margins[point] = margin;
          chosen[point] = group;
        }
        if (chosen[point] == group) {
          strengths[point] = average;
        }
      }
      checkpoint.run();
    }
    return new Partition(chosen, strengths, leastSize, Options.MAX_CLUSTERS);
  }
}
