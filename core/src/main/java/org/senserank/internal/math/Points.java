package org.senserank.internal.math;

/** Points of length 1 or 0, held both by point and by axis. */
public final class Points {
  /** A row shorter than this is rounding error, and has no direction. */
  private static final double SHORTEST = 1e-15;

  private final float[] byPoint;
  private final float[][] byAxis;
  private final boolean[] placed;
  private final int width;

  /** Takes over the block, and scales its rows to length 1. */
  public Points(float[] block, int width) {
    this.byPoint = block;
    this.width = width;
    placed = new boolean[block.length / width];
    byAxis = new float[width][size()];
    for (int point = 0; point < size(); point++) {
      double squares = 0;
      for (int at = point * width; at < (point + 1) * width; at++) {
        squares += (double) block[at] * block[at];
      }
      placed[point] = squares > SHORTEST * SHORTEST;
      float scale = placed[point] ? (float) (1 / Math.sqrt(squares)) : 0;
      for (int axis = 0; axis < width; axis++) {
        block[point * width + axis] *= scale;
        byAxis[axis][point] = block[point * width + axis];
      }
    }
  }

  public int size() {
    return placed.length;
  }

  public int placedCount() {
    int count = 0;
    for (boolean each : placed) {
      count += each ? 1 : 0;
    }
    return count;
  }

  /** Whether the point has length 1. */
  public boolean isPlaced(int point) {
    return placed[point];
  }

  /** The points with a share of their mean taken out, which brings out their differences. */
  public Points centred(float share) {
    float[] sum = sums(new int[size()], 1);
    float[] block = new float[byPoint.length];
    for (int at = 0; at < block.length; at++) {
      block[at] = placed[at / width] ? byPoint[at] - share * sum[at % width] / size() : 0;
    }
    return new Points(block, width);
  }

  /** The cosine of each pair of the chosen points. */
  public float[][] cosines(int[] chosen) {
    float[][] axes = new float[width][chosen.length];
    for (int axis = 0; axis < width; axis++) {
      for (int i = 0; i < chosen.length; i++) {
        axes[axis][i] = byAxis[axis][chosen[i]];
      }
    }
    float[][] cosines = new float[chosen.length][chosen.length];
    for (int i = 0; i < chosen.length; i++) {
      Dense.combine(axes, byPoint, chosen[i] * width, 1, cosines[i], chosen.length);
    }
    return cosines;
  }

  /** The sum of each group's points, one group after another. */
  public float[] sums(int[] groups, int groupCount) {
    float[] sums = new float[groupCount * width];
    for (int point = 0; point < size(); point++) {
      for (int axis = 0; groups[point] >= 0 && axis < width; axis++) {
        sums[groups[point] * width + axis] += byPoint[point * width + axis];
      }
    }
    return sums;
  }

  /** Sets each point's total cosine with the members of a group, itself included. */
  public void totalCosines(float[] sums, int group, float[] totals) {
    Dense.combine(byAxis, sums, group * width, 1, totals, size());
  }
}
