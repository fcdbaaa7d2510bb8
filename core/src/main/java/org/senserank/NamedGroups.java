package org.senserank;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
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

  /** A larger group is worth showing even under labels that hold for only some of it. */
  private static final int MOST_DISSOLVED = 7;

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
   * @param dissolve whether a small group that has no true name is left out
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
    List<Group> groups = new ArrayList<>();
    BitSet shown = new BitSet();
    for (int[] items : found.members()) {
      if (groups.size() == options.maxClusters() || items.length < options.minSize()) {
        break;
      }
      int[] members = Arrays.stream(items).map(hitOf).toArray();
      Labeller.Name name = labeller.name(members);
      if (name.isTrue() || !dissolve || members.length > MOST_DISSOLVED) {
        groups.add(new Group(name.labels(), members, found.strengths(items), List.of()));
        shown.set(items[0]);
      }
    }
    return new NamedGroups(found.without(items -> !shown.get(items[0])), groups);
  }
}
