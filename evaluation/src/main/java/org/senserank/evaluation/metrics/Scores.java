package org.senserank.evaluation.metrics;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.senserank.evaluation.data.Grouping;
import org.senserank.evaluation.data.Topic;

/**
 * How well a grouping agrees with the gold senses, by the rules of SemEval-2013 Task 11. Unlabelled
 * results are not scored, and 0/0 counts as 0.
 *
 * @param f1 the share of results whose sense is their cluster's commonest; singletons score 1
 * @param ri the Rand index: the share of pairs on which clusters and senses agree
 * @param ari Hubert and Arabie's adjusted Rand index: 0 by chance, 1 at best
 * @param jaccard of the pairs that share a cluster or a sense, the share that share both
 * @param clusters their number, with the unclustered results as one more
 */
public record Scores(double f1, double ri, double ari, double jaccard, double clusters) {
  /** Scores one topic. */
  public static Scores of(Topic topic, Grouping grouping) {
    return of(topic::senseOf, topic.senses().size(), grouping);
  }

  /**
   * The ARI between two groupings of the same results; 1 if they are equal, even as one cluster.
   */
  public static double agreement(Grouping first, Grouping second) {
    int[] partOf = first.partOfEach();
    Scores scores = of(hit -> partOf[hit], first.parts().size(), second);
    return scores.ri() == 1 || partOf.length < 2 ? 1 : scores.ari();
  }

  private static Scores of(IntUnaryOperator senseOf, int senses, Grouping grouping) {
    long[] senseSizes = new long[senses];
    long inMajority = 0;
    double sameCluster = 0;
    double sameBoth = 0;
    List<List<Integer>> parts = grouping.parts();
    for (List<Integer> part : parts) {
      long[] counts = senseCounts(senseOf, senses, part);
      inMajority += Arrays.stream(counts).max().orElse(0);
      sameCluster += pairs(Arrays.stream(counts).sum());
      sameBoth += Arrays.stream(counts).mapToDouble(Scores::pairs).sum();
      Arrays.setAll(senseSizes, sense -> senseSizes[sense] + counts[sense]);
    }
    long labelled = Arrays.stream(senseSizes).sum();
    double all = pairs(labelled);
    double sameSense = Arrays.stream(senseSizes).mapToDouble(Scores::pairs).sum();
    double byChance = ratio(sameCluster * sameSense, all);
    return new Scores(
        ratio((double) inMajority, (double) labelled),
        ratio(all - sameCluster - sameSense + 2 * sameBoth, all),
        ratio(sameBoth - byChance, (sameCluster + sameSense) / 2 - byChance),
        ratio(sameBoth, sameCluster + sameSense - sameBoth),
        parts.size());
  }

  /** The mean of each measure. */
  public static Scores mean(List<Scores> scores) {
    return new Scores(
        mean(scores, Scores::f1),
        mean(scores, Scores::ri),
        mean(scores, Scores::ari),
        mean(scores, Scores::jaccard),
        mean(scores, Scores::clusters));
  }

  private static double mean(List<Scores> scores, ToDoubleFunction<Scores> measure) {
    return scores.stream().mapToDouble(measure).average().orElseThrow();
  }

  /** For each of the topic's senses, how many of these results have it as their first. */
  public static long[] senseCounts(Topic topic, List<Integer> hits) {
    return senseCounts(topic::senseOf, topic.senses().size(), hits);
  }

  private static long[] senseCounts(IntUnaryOperator senseOf, int senses, List<Integer> hits) {
    long[] counts = new long[senses];
    for (int hit : hits) {
      if (senseOf.applyAsInt(hit) != Topic.UNLABELLED) {
        counts[senseOf.applyAsInt(hit)]++;
      }
    }
    return counts;
  }

  private static double pairs(long size) {
    return size * (size - 1) / 2.0;
  }

  private static double ratio(double part, double whole) {
    return whole == 0 ? 0 : part / whole;
  }
}
