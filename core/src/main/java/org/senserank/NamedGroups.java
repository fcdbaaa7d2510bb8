package org.senserank;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.labels.Labeller;
import org.senserank.internal.math.Indexes;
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

  /**
   * Names the groups, and with two levels those that {@code split} makes of each large one.
   *
   * @param reshapeSenses whether the senses may change so that their labels are true of them
   * @param reshapeSubtopics the same for the subtopics
   */
  static NamedGroups of(
      Hits hits,
      Partition found,
      Function<int[], Partition> split,
      Options options,
      boolean reshapeSenses,
      boolean reshapeSubtopics) {
    Labeller labeller = new Labeller(hits, options.maxLabels());
    ArticleSplits articles = hits.areArticles() ? new ArticleSplits(split) : null;
    int[] all = Indexes.upTo(hits.size());
    // Senses are named before subtopics, so that they get the best phrases at either depth.
    NamedGroups senses =
        new GroupNamer(found, all, labeller, articles).name(reshapeSenses, options);
    if (options.levels() == 1) {
      return senses;
    }
    List<Group> groups = new ArrayList<>();
    for (Group sense : senses.groups) {
      int[] members = sense.members();
      List<Group> subtopics =
          members.length < LEAST_SPLIT
              ? List.of()
              : new GroupNamer(split.apply(members), members, labeller, articles)
                  .name(reshapeSubtopics, options)
                  .groups;
      groups.add(
          new Group(
              sense.labels(),
              members,
              sense.strengths(),
              subtopics.size() < 2 ? List.of() : subtopics));
    }
    return new NamedGroups(senses.partition, groups);
  }
}
