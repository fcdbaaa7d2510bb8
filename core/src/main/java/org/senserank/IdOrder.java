package org.senserank;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.senserank.internal.analysis.Document;

/** The results sorted by id, so that the order in which they were given does not matter. */
final class IdOrder {
  private final List<Document> documents;
  private final int[] positions;

  private IdOrder(List<Document> documents, int[] positions) {
    this.documents = documents;
    this.positions = positions;
  }

  static IdOrder of(List<SearchResult> results) {
    SearchResult[] given = results.toArray(new SearchResult[0]);
    int[] positions =
        IntStream.range(0, given.length)
            .boxed()
            .sorted(Comparator.comparing(position -> given[position].id()))
            .mapToInt(Integer::intValue)
            .toArray();
    return new IdOrder(
        Arrays.stream(positions).mapToObj(position -> given[position].toDocument()).toList(),
        positions);
  }

  List<Document> documents() {
    return documents;
  }

  /** A hit's place in the caller's list. */
  int position(int hit) {
    return positions[hit];
  }

  /** The hits' places in the caller's list, ascending. */
  List<Integer> positions(int[] hits) {
    return Arrays.stream(hits).map(this::position).sorted().boxed().toList();
  }
}
