package org.senserank;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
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

  /**
   * One sense or subtopic.
   *
   * @param members hits, ascending
   * @param strengths how firmly each member belongs
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Group(List<String> labels, int[] members, float[] strengths, List<Group> subtopics) {}

  /** Names the groups, and with two levels those that {@code split} makes of each large one. */
  static NamedGroups of(
      Hits hits, Partition found, Function<int[], Partition> split, Options options) {
    Labeller labeller = new Labeller(hits, options.maxLabels());
    Partition shown = found.largest(options.maxClusters(), options.minSize());
    int[][] senses = shown.members();
    // Senses are named before subtopics, so that they get the best phrases at either depth.
    List<List<String>> labels = Arrays.stream(senses).map(labeller::label).toList();
    List<Group> groups = new ArrayList<>();
    for (int[] members : senses) {
      List<Group> subtopics =
          options.levels() > 1 && members.length >= LEAST_SPLIT
              ? subtopics(
                  members,
                  split.apply(members).largest(options.maxClusters(), options.minSize()),
                  labeller)
              : List.of();
      groups.add(
          new Group(labels.get(groups.size()), members, shown.strengths(members), subtopics));
    }
    return new NamedGroups(shown, groups);
  }

  private static List<Group> subtopics(int[] members, Partition subtopics, Labeller labeller) {
    if (subtopics.groupCount() < 2) {
      return List.of();
    }
    List<Group> groups = new ArrayList<>();
    for (int[] places : subtopics.members()) {
      int[] inner = Arrays.stream(places).map(place -> members[place]).toArray();
      groups.add(new Group(labeller.label(inner), inner, subtopics.strengths(places), List.of()));
    }
    return groups;
  }
}
