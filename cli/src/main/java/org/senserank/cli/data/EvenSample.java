package org.senserank.cli.data;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.senserank.cli.remote.SearchRequest;

/**
 * Pages through a handler's documents with a cursor, in the order of their ids. If there are more
 * than {@code size}, it takes evenly spaced pages, and gets only the ids of the documents between.
 */
final class EvenSample {
  private static final int PAGE_SIZE = 100;
  private static final int IDS_PER_REQUEST = 10_000;

  private final HitSource source;
  private final int size;
  private String cursor = "*";
  private long passed;
  private long taken;

  EvenSample(HitSource source, int size) {
    this.source = source;
    this.size = size;
  }

  /** The next page, which is empty at the end. */
  List<LabelledHit> next() {
    if (taken >= size) {
      return List.of();
    }
    long start = taken * source.survey().documents() / size;
    while (passed < start) {
      if (advance(Math.min(start - passed, IDS_PER_REQUEST), source.fields().id()).isEmpty()) {
        return List.of();
      }
    }
    List<LabelledHit> page = advance(Math.min(size - taken, PAGE_SIZE), source.fieldList());
    taken += page.size();
    return page;
  }

  private List<LabelledHit> advance(long rows, String fieldList) {
    JsonNode answer =
        source.search(
            "the search for all documents",
            new SearchRequest(source.survey().everything())
                .set("sort", source.fields().id() + " asc")
                .set("cursorMark", cursor)
                .set("rows", rows)
                .set("fl", fieldList));
    List<LabelledHit> documents = source.documentsOf(answer);
    String next = answer.path("nextCursorMark").asText(cursor);
    if (next.equals(cursor) && !documents.isEmpty()) {
      throw source.handler().error("does not follow cursorMark, so its documents cannot be listed");
    }
    cursor = next;
    passed += documents.size();
    return documents;
  }
}
