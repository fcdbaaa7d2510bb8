package org.senserank.internal.senses;

import java.util.Arrays;
import org.senserank.internal.math.Indexes;

/** Items in groups that are numbered from 0, largest first. */
public final class Partition {
  /** The group of a stray. */
  public static final int NONE = -1;

  /** As a number of groups: as many as there seem to be. */
  public static final int AUTOMATIC = 0;

  public static final int MOST_GROUPS = 100;

  /** No items, and so no groups. */
  public static final Partition EMPTY = of(new int[0], 1, 1);

  private final int[] groups;
  private final int[] sizes;
  private final float[] strengths;

  /**
   * Renumbers groups, and makes strays of the members of those that are too small or too many.
   *
   * @param given each item's group, or {@link #NONE}
   * @param strengths how firmly each item belongs, up to 1
   */
  public Partition(int[] given, float[] strengths, int leastSize, int mostGroups) {
    int highest = NONE;
    for (int group : given) {
      highest = Math.max(highest, group);
    }
    int[] givenSizes = new int[highest + 1];
    for (int group : given) {
      if (group != NONE) {
        givenSizes[group]++;
      }
    }
    long[] bySize = new long[givenSizes.length];
    int count = 0;
    for (int group = 0; group < givenSizes.length; group++) {
      if (givenSizes[group] >= leastSize) {
        bySize[count++] = ((long) -givenSizes[group] << Integer.SIZE) + group;
      }
    }
    Arrays.sort(bySize, 0, count);
    sizes = new int[Math.min(count, mostGroups)];
    int[] numbers = new int[givenSizes.length];
    Arrays.fill(numbers, NONE);
    for (int number = 0; number < sizes.length; number++) {
      numbers[(int) bySize[number]] = number;
      sizes[number] = givenSizes[(int) bySize[number]];
    }
    groups = new int[given.length];
    for (int item = 0; item < given.length; item++) {
      groups[item] = given[item] == NONE ? NONE : numbers[given[item]];
    }
    this.strengths = strengths;
  }

  /** The largest of the given groups that are large enough. Every member belongs fully. */
  public static Partition of(int[] groups, int leastSize, int mostGroups) {
    float[] strengths = new float[groups.length];
    Arrays.fill(strengths, 1);
    return new Partition(groups, strengths, leastSize, mostGroups);
  }

  public int itemCount() {
    return groups.length;
  }

  public int groupCount() {
    return sizes.length;
  }

  public int group(int item) {
    return groups[item];
  }

  public int size(int group) {
    return sizes[group];
  }

  /** From 0 for a stray to 1. */
  public float strength(int item) {
    return groups[item] == NONE ? 0 : Math.max(0, Math.min(1, strengths[item]));
  }

  /** The strength of each of these items. */
  public float[] strengths(int[] items) {
    float[] chosen = new float[items.length];
    for (int i = 0; i < items.length; i++) {
      chosen[i] = strength(items[i]);
    }
    return chosen;
  }

  /** The items that are in no group, ascending. */
  public int[] strays() {
    return Indexes.where(groups.length, item -> groups[item] == NONE);
  }

  /** Each group's items, ascending. */
  public int[][] members() {
    int[][] members = new int[sizes.length][];
    Arrays.setAll(members, group -> new int[sizes[group]]);
    int[] filled = new int[sizes.length];
    for (int item = 0; item < groups.length; item++) {
      if (groups[item] != NONE) {
        members[groups[item]][filled[groups[item]]++] = item;
      }
    }
    return members;
  }

  /** This partition with the members of smaller groups as strays. */
  public Partition withGroupsOfAtLeast(int leastSize) {
    return new Partition(groups, strengths, leastSize, sizes.length);
  }

  Partition withStrengths(float[] others) {
    return new Partition(groups, others, 1, sizes.length);
  }

  /** The mean strength of each group's members. */
  float[] meanStrengths() {
    float[] means = new float[sizes.length];
    for (int item = 0; item < groups.length; item++) {
      if (groups[item] != NONE) {
        means[groups[item]] += strength(item) / sizes[groups[item]];
      }
    }
    return means;
  }
}
