package org.senserank.evaluation.report;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.senserank.Cluster;
import org.senserank.evaluation.Outcome.Answer;
import org.senserank.evaluation.data.Topic;
import org.senserank.evaluation.metrics.Scores;

/**
 * One scored cluster against the gold senses.
 *
 * @param misplaced members of another sense than the cluster's commonest; in "Other topics", those
 *     whose sense is some cluster's commonest
 */
record Placement(String name, List<Integer> members, List<Integer> misplaced) {
  /** The answer's clusters, then its "Other topics". */
  static List<Placement> of(Answer answer) {
    Topic topic = answer.topic();
    List<Placement> placements = new ArrayList<>();
    BitSet found = new BitSet();
    for (Cluster cluster : answer.grouping().partition().clusters()) {
      List<Integer> senses = sensesBySize(topic, cluster.members());
      senses.stream().limit(1).forEach(found::set);
      placements.add(
          new Placement(
              cluster.label().isEmpty() ? "Cluster " + (placements.size() + 1) : cluster.label(),
              cluster.members(),
              cluster.members().stream()
                  .filter(hit -> senses.indexOf(topic.senseOf(hit)) > 0)
                  .toList()));
    }
    List<Integer> others = answer.grouping().partition().otherTopics();
    if (!others.isEmpty()) {
      List<Integer> missed =
          others.stream()
              .filter(
                  hit -> topic.senseOf(hit) != Topic.UNLABELLED && found.get(topic.senseOf(hit)))
              .toList();
      placements.add(new Placement("Other topics", others, missed));
    }
    return placements;
  }

  /** The senses of these results, commonest first. */
  static List<Integer> sensesBySize(Topic topic, List<Integer> hits) {
    long[] counts = Scores.senseCounts(topic, hits);
    return IntStream.range(0, counts.length)
        .filter(sense -> counts[sense] > 0)
        .boxed()
        .sorted(Comparator.comparingLong(sense -> -counts[sense]))
        .toList();
  }

  boolean isMisplaced(int hit) {
    return Collections.binarySearch(misplaced, hit) >= 0;
  }
}
