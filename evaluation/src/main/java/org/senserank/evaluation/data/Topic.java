package org.senserank.evaluation.data;

import java.util.List;
import org.senserank.SearchResult;

/**
 * One query with its results and their gold senses.
 *
 * @param query with spaces between its words
 * @param hits in the engine's order
 * @param gold for each hit, the positions of its senses in {@code senses}; empty if unlabelled
 */
public record Topic(
    String id, String query, List<Hit> hits, List<Sense> senses, List<List<Integer>> gold) {

  /** The value of {@link #senseOf} for a hit with no gold label. */
  public static final int UNLABELLED = -1;

  public Topic {
    hits = List.copyOf(hits);
    senses = List.copyOf(senses);
    gold = gold.stream().map(List::copyOf).toList();
  }

  /** The position in {@link #senses} of the hit's first gold sense, or {@link #UNLABELLED}. */
  public int senseOf(int hit) {
    return gold.get(hit).isEmpty() ? UNLABELLED : gold.get(hit).get(0);
  }

  /** Whether there is a pair of labelled results to score. */
  public boolean isScorable() {
    return gold.stream().filter(senses -> !senses.isEmpty()).count() > 1;
  }

  /** The hits as a clustering algorithm takes them. */
  public List<SearchResult> results() {
    return hits.stream().map(Hit::toSearchResult).toList();
  }
}
