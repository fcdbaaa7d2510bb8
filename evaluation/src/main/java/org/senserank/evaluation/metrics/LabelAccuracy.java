package org.senserank.evaluation.metrics;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.senserank.Cluster;
import org.senserank.evaluation.data.Grouping;
import org.senserank.evaluation.data.Stems;
import org.senserank.evaluation.data.Topic;

/**
 * How often a cluster's first label, on its own, picks out the cluster's commonest gold sense.
 *
 * <p>The label picks the description with which it shares most words, the query's aside. A word
 * that n descriptions hold counts 1/n. A label that shares no word is wrong, and one that picks
 * several descriptions equally earns the share of them that are right.
 *
 * @param perCluster the mean over the clusters that hold a labelled result
 * @param perResult the same with each cluster weighted by its labelled results
 */
public record LabelAccuracy(double perCluster, double perResult) {
  private static final double TIE = 1e-9;

  /** Judges the clusters as they are shown, overlaps included. No clusters score 0. */
  public static LabelAccuracy of(Topic topic, Grouping grouping) {
    List<Set<String>> descriptions =
        topic.senses().stream().map(sense -> Set.copyOf(Stems.of(sense.description()))).toList();
    Set<String> query = Set.copyOf(Stems.of(topic.query()));
    double rightClusters = 0;
    double rightResults = 0;
    long clusters = 0;
    long results = 0;
    for (Cluster cluster : grouping.shown()) {
      long[] counts = Scores.senseCounts(topic, cluster.members());
      long size = Arrays.stream(counts).sum();
      if (size > 0) {
        Set<String> words = new HashSet<>(Stems.of(cluster.label()));
        words.removeAll(query);
        double credit = credit(matches(words, descriptions), counts);
        rightClusters += credit;
        rightResults += credit * size;
        clusters++;
        results += size;
      }
    }
    return clusters == 0
        ? new LabelAccuracy(0, 0)
        : new LabelAccuracy(rightClusters / clusters, rightResults / results);
  }

  private static double[] matches(Set<String> words, List<Set<String>> descriptions) {
    double[] matches = new double[descriptions.size()];
    for (String word : words) {
      int[] holders =
          IntStream.range(0, matches.length)
              .filter(sense -> descriptions.get(sense).contains(word))
              .toArray();
      for (int sense : holders) {
        matches[sense] += 1.0 / holders.length;
      }
    }
    return matches;
  }

  private static double credit(double[] matches, long[] counts) {
    double best = Arrays.stream(matches).max().orElseThrow();
    long commonest = Arrays.stream(counts).max().orElseThrow();
    return IntStream.range(0, matches.length)
        .filter(sense -> matches[sense] > 0 && matches[sense] > best - TIE)
        .map(sense -> counts[sense] == commonest ? 1 : 0)
        .average()
        .orElse(0);
  }
}
