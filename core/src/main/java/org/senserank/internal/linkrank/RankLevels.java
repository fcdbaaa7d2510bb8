package org.senserank.internal.linkrank;

import java.util.Arrays;

/** The distinct ranks of a result list, in rising order, and the results that have each. */
final class RankLevels {
  final double[] values;
  final int[] counts;
  final int[] levelOfResult;

  /** A rank that is not a positive, finite number is unknown. If all are, there is no level. */
  RankLevels(double[] ranks, double lowestRank) {
    double lowestPresent = Arrays.stream(ranks).filter(RankLevels::isKnown).min().orElse(0);
    double fallback = isKnown(lowestRank) ? Math.min(lowestRank, lowestPresent) : lowestPresent;
    double[] filled = Arrays.stream(ranks).map(rank -> isKnown(rank) ? rank : fallback).toArray();
    values = Arrays.stream(filled).filter(RankLevels::isKnown).sorted().distinct().toArray();
    counts = new int[values.length];
    levelOfResult = new int[ranks.length];
    for (int result = 0; result < ranks.length && values.length > 0; result++) {
      levelOfResult[result] = Arrays.binarySearch(values, filled[result]);
      counts[levelOfResult[result]]++;
    }
  }

  int size() {
    return values.length;
  }

  /** Gives each result its level's group. */
  int[] groupsOfResults(int[] groupOfLevel) {
    return Arrays.stream(levelOfResult).map(at -> size() == 0 ? -1 : groupOfLevel[at]).toArray();
  }

  private static boolean isKnown(double rank) {
    return rank > 0 && rank < Double.POSITIVE_INFINITY;
  }
}
