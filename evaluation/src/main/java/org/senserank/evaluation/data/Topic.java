package org.senserank.evaluation.data;

import java.util.List;
import org.senserank.SearchResult;
import org.senserank.TagScore;

/**
 * One query with its results, and their gold senses or tags.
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

  /** Whether it is judged by its hits' tags, and not by senses. */
  public boolean isTagged() {
    return hits.stream().anyMatch(hit -> !hit.tags().isEmpty());
  }

  /** For each hit, its tags. */
  public List<List<String>> tags() {
    return hits.stream().map(Hit::tags).toList();
  }

  public TagScore tagScore() {
    return new TagScore(query, tags());
  }

  /** The hits as a clustering algorithm takes them. */
  public List<SearchResult> results() {
    return hits.stream().map(Hit::toSearchResult).toList();
  }
}
