package org.senserank;

import java.util.List;
import java.util.Map;

/**
 * Why a clustering came out as it did.
 *
 * @param stageMillis the time that each stage took, in the order that they ran
 * @param signals the weight of each signal that had input
 * @param strengths for each result, how firmly it belongs to its cluster: 0 (a stray) to 1
 * @param clusters one entry for each top-level cluster, in the same order
 */
public record Explanation(
    Map<String, Double> stageMillis,
    Map<Signal, Double> signals,
    List<Double> strengths,
    List<Evidence> clusters) {

  /**
   * What holds one cluster together.
   *
   * @param terms its most telling words as written, best first
   * @param signalShares each signal's share of the affinity among its members
   * @param termGraph the pairs of {@code terms} that share sentences
   */
  public record Evidence(
      List<Term> terms, Map<Signal, Double> signalShares, List<TermLink> termGraph) {}

  /** A word, and its weight from 0 to 1 within its cluster. */
  public record Term(String word, double weight) {}

  /** Two words, and the number of the cluster's sentences that hold both. */
  public record TermLink(String from, String to, int sentences) {}
}
