package org.senserank.evaluation.data;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.senserank.Cluster;
import org.senserank.Clustering;

/**
 * One method's answer for one topic.
 *
 * @param shown the clusters as a user sees them; they may overlap
 * @param partition the same with each result kept in its first cluster only, which is what scores
 */
public record Grouping(List<Cluster> shown, Clustering partition) {
  /** The grouping of either view. */
  public static Grouping of(Clustering answer) {
    long clustered =
        answer.clusters().stream().flatMap(each -> each.members().stream()).distinct().count();
    Clustering first =
        overlapping(answer.clusters(), (int) clustered + answer.otherTopics().size()).partition();
    return new Grouping(
        answer.clusters(),
        new Clustering(
            first.clusters(),
            first.otherTopics(),
            answer.senses(),
            answer.ambiguity(),
            answer.explanation()));
  }

  /** The grouping of {@code size} results into clusters that may overlap and need not cover. */
  public static Grouping overlapping(List<Cluster> shown, int size) {
    BitSet taken = new BitSet(size);
    List<Cluster> disjoint = new ArrayList<>();
    for (Cluster cluster : shown) {
      List<Integer> fresh = cluster.members().stream().filter(hit -> !taken.get(hit)).toList();
      fresh.forEach(taken::set);
      if (!fresh.isEmpty()) {
        disjoint.add(new Cluster(cluster.labels(), cluster.score(), fresh, List.of()));
      }
    }
    List<Integer> others = IntStream.range(0, size).filter(hit -> !taken.get(hit)).boxed().toList();
    return new Grouping(List.copyOf(shown), new Clustering(disjoint, others, null));
  }

  /** Nameless clusters of the results that have equal keys. */
  public static Grouping byKey(int size, IntFunction<?> key) {
    Map<Object, List<Integer>> groups = new LinkedHashMap<>();
    for (int hit = 0; hit < size; hit++) {
      groups.computeIfAbsent(key.apply(hit), unused -> new ArrayList<>()).add(hit);
    }
    return overlapping(groups.values().stream().map(hits -> cluster("", hits)).toList(), size);
  }

  /** A cluster of these positions, given in any order. An empty label is no label. */
  public static Cluster cluster(String label, List<Integer> members) {
    return cluster(List.of(label), members);
  }

  /** The same with any number of labels. */
  public static Cluster cluster(List<String> labels, List<Integer> members) {
    List<Integer> ascending = members.stream().distinct().sorted().toList();
    return new Cluster(
        labels.isEmpty() ? List.of("") : labels, ascending.size(), ascending, List.of());
  }

  /** The partition's members, with the unclustered results as one more part if there are any. */
  public List<List<Integer>> parts() {
    List<List<Integer>> parts = new ArrayList<>();
    partition.clusters().forEach(cluster -> parts.add(cluster.members()));
    if (!partition.otherTopics().isEmpty()) {
      parts.add(partition.otherTopics());
    }
    return parts;
  }

  /** For each result, the position of its part in {@link #parts}. */
  public int[] partOfEach() {
    List<List<Integer>> parts = parts();
    int[] partOf = new int[parts.stream().mapToInt(List::size).sum()];
    for (int part = 0; part < parts.size(); part++) {
      for (int hit : parts.get(part)) {
        partOf[hit] = part;
      }
    }
    return partOf;
  }
}
