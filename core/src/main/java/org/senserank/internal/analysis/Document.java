package org.senserank.internal.analysis;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the stages read of one search result.
 *
 * @param titleIndex which of the texts is the title; negative if none is
 * @param rank link PageRank; not a number if unknown
 */
@SuppressWarnings("ArrayRecordComponent") // Boxed floats would cost more than the clustering.
public record Document(
    String id,
    List<String> texts,
    int titleIndex,
    @Nullable String url,
    double rank,
    List<String> links,
    float @Nullable [] vector,
    List<String> categories) {

  public boolean hasRank() {
    return !Double.isNaN(rank);
  }
}
