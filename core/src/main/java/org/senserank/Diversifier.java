package org.senserank;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Flattens clusters into one ranking whose top covers them all. */
final class Diversifier {
  private Diversifier() {}

  /**
   * Takes one result from each cluster in turn. The strays take their turn too, as they are the
   * likeliest to hold a sense that no cluster has.
   */
  static List<Integer> order(List<List<Integer>> clusters, List<Integer> strays) {
    record Turn(int round, int position) {}
    List<Turn> turns = new ArrayList<>();
    List<List<Integer>> groups = new ArrayList<>(clusters);
    groups.add(strays);
    for (List<Integer> group : groups) {
      for (int round = 0; round < group.size(); round++) {
        turns.add(new Turn(round, group.get(round)));
      }
    }
    turns.sort(Comparator.comparingInt(Turn::round).thenComparingInt(Turn::position));
    return turns.stream().map(Turn::position).toList();
  }
}
