package org.senserank;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.labels.Labeller;
import org.senserank.internal.senses.Partition;

/**
 * The groups that are shown, with their labels and subtopics.
 *
 * @param partition the hits in the groups that are shown; all others are strays
 * @param groups in the partition's order
 */
record NamedGroups(Partition partition, List<Group> groups) {
  /** A smaller sense can be read at a glance. */
  private static final int LEAST_SPLIT = 8;

  /** A group of up to this size is shown only under a true name. */
  private static final int MOST_IN_SMALL_GROUP = 7;

  /** A larger one needs labels that hold for this share of it, unless it is firm. */
  private static final float LEAST_COVERAGE = 0.5f;

  /** From this mean strength on, a group is one sense even if its members share few words. */
  private static final float FIRM = 0.52f;

  /**
   * One sense or subtopic.
   *
   * @param members hits, ascending
   * @param strengths how firmly each member belongs
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Group(List<String> labels, int[] members, float[] strengths, List<Group> subtopics) {}

  /**
   * Names the groups, and with two levels those that {@code split} makes of each large one.
   *
   * @param dissolve whether a group that cannot be named gives way to those parts of it that can
   */
  static NamedGroups of(
      Hits hits,
      Partition found,
      Function<int[], Partition> split,
      Options options,
      boolean dissolve) {
    Labeller labeller = new Labeller(hits, options.maxLabels());
    // Senses are named before subtopics, so that they get the best phrases at either depth.
    NamedGroups senses = name(found, item -> item, labeller, options, dissolve);
    if (options.levels() == 1) {
      return senses;
    }
    List<Group> groups = new ArrayList<>();
    for (Group sense : senses.groups) {
      int[] members = sense.members();
      List<Group> subtopics =
          members.length < LEAST_SPLIT
              ? List.of()
              : name(split.apply(members), place -> members[place], labeller, options, true).groups;
      groups.add(
          new Group(
              sense.labels(),
              members,
              sense.strengths(),
              subtopics.size() < 2 ? List.of() : subtopics));
    }
    return new NamedGroups(senses.partition, groups);
  }

  private static NamedGroups name(
      Partition found,
      IntUnaryOperator hitOf,
      Labeller labeller,
      Options options,
      boolean dissolve) {
    Queue<Pending> largestFirst =
        new PriorityQueue<>(
            Comparator.<Pending>comparingInt(group -> -group.items.length)
                .thenComparingInt(group -> group.items[0]));
    for (int[] items : found.members()) {
      largestFirst.add(new Pending(items, false));
    }
    List<Group> groups = new ArrayList<>();
    int[] shown = new int[found.itemCount()];
    Arrays.fill(shown, Partition.NONE);
    while (groups.size() < options.maxClusters()
        && !largestFirst.isEmpty()
        && largestFirst.element().items.length >= options.minSize()) {
      Pending group = largestFirst.remove();
      int[] items = group.items;
      int[] members = Arrays.stream(items).map(hitOf).toArray();
      float[] strengths = found.strengths(items);
      Labeller.Naming naming = labeller.name(members);
      if (!dissolve || isWorthShowing(naming, strengths)) {
        Arrays.stream(items).forEach(item -> shown[item] = groups.size());
        groups.add(new Group(naming.labels(), members, strengths, List.of()));
      } else if (!group.isPart) {
        for (BitSet part : naming.parts()) {
          int[] inPart =
              Arrays.stream(items).filter(item -> part.get(hitOf.applyAsInt(item))).toArray();
          largestFirst.add(new Pending(inPart, true));
        }
      }
    }
    return new NamedGroups(found.regrouped(shown), groups);
  }

  private static boolean isWorthShowing(Labeller.Naming naming, float[] strengths) {
    if (strengths.length <= MOST_IN_SMALL_GROUP) {
      return naming.isTrue();
    }
    float total = 0;
    for (float strength : strengths) {
      total += strength;
    }
    return naming.coverage() >= LEAST_COVERAGE || total >= FIRM * strengths.length;
  }

  /** A group that waits for its name. A part of one that had none is not divided again. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Pending(int[] items, boolean isPart) {}
}
