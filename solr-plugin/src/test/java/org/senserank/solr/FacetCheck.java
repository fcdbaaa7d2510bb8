package org.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.solr.common.util.NamedList;

/**
 * Runs the filters of a response with {@code clustering.allHits}.
 *
 * @param search gives the ids of all the hits of the same search with further parameters
 */
record FacetCheck(Function<List<String>, List<String>> search) {
  /** The hits that an entry's filter selects. */
  List<String> hitsOf(NamedList<Object> entry) {
    return search.apply(List.of("fq=" + entry.get("filter")));
  }

  /** Each filter selects its own documents, and as many hits as its count says. */
  void counts(Answer answer) {
    answer.clusters().forEach(this::counted);
  }

  /** The same at every level, where the filters also divide their parent's hits among them. */
  void partition(Answer answer) {
    partition(answer.clusters(), search.apply(List.of()));
  }

  private void partition(List<NamedList<Object>> entries, List<String> whole) {
    List<String> selected = new ArrayList<>();
    for (NamedList<Object> entry : entries) {
      List<String> hits = counted(entry);
      selected.addAll(hits);
      if (!subclusters(entry).isEmpty()) {
        partition(subclusters(entry), hits);
      }
    }
    assertThat(selected).containsExactlyInAnyOrderElementsOf(whole);
  }

  private List<String> counted(NamedList<Object> entry) {
    List<String> hits = hitsOf(entry);
    assertThat(entry.get("count")).as("count of %s", entry).isEqualTo((long) hits.size());
    assertThat(List.<Object>copyOf(hits)).containsAll((List<?>) entry.get("docs"));
    return hits;
  }

  @SuppressWarnings("unchecked")
  static List<NamedList<Object>> subclusters(NamedList<Object> entry) {
    return entry.get("clusters") == null
        ? List.of()
        : (List<NamedList<Object>>) entry.get("clusters");
  }
}
