package org.senserank;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One hit to cluster. Only the id and the text are needed; each other part feeds one signal.
 *
 * @param id tells results apart, and breaks ties so that the order of the input does not matter
 * @param texts title, snippet and other field values, in any order; may hold HTML and entities
 * @param url the page's address, for the {@code site} and {@code links} signals
 * @param rank link PageRank on any positive scale; anything else counts as unknown
 * @param links the addresses or ids that the page links to
 * @param vector an embedding of the page; it is read, never copied or changed
 */
@SuppressWarnings("ArrayRecordComponent") // Boxed floats would cost more than the clustering.
public record SearchResult(
    String id,
    List<String> texts,
    @Nullable String url,
    double rank,
    List<String> links,
    float @Nullable [] vector) {

  // Spelled out: javac 17 drops an array's @Nullable from a compact constructor.
  public SearchResult(
      String id,
      List<String> texts,
      @Nullable String url,
      double rank,
      List<String> links,
      float @Nullable [] vector) {
    this.id = Objects.requireNonNull(id, "id");
    this.texts = List.copyOf(texts);
    this.url = url;
    this.rank = rank;
    this.links = List.copyOf(links);
    this.vector = vector;
  }

  /** A result that has only text. */
  public static SearchResult of(String id, String... texts) {
    return new SearchResult(id, List.of(texts), null, Double.NaN, List.of(), null);
  }

  public SearchResult withUrl(@Nullable String url) {
    return new SearchResult(id, texts, url, rank, links, vector);
  }

  public SearchResult withRank(double rank) {
    return new SearchResult(id, texts, url, rank, links, vector);
  }

  public SearchResult withLinks(List<String> links) {
    return new SearchResult(id, texts, url, rank, links, vector);
  }

  public SearchResult withVector(float @Nullable [] vector) {
    return new SearchResult(id, texts, url, rank, links, vector);
  }

  /** Whether {@link #rank} is a positive, finite number. */
  public boolean hasRank() {
    return rank > 0 && rank < Double.POSITIVE_INFINITY;
  }
}
