package org.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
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

  /**
   * For the browse view. At every level the entries narrow and go by their counts, the other topics
   * are the hits that none selects, and each lists just the clustered hits that it selects.
   */
  void entries(Answer answer) {
    entries(answer.clusters(), search.apply(List.of()), listed(answer.clusters()));
  }

  private void entries(List<NamedList<Object>> entries, List<String> whole, Set<Object> clustered) {
    Set<String> left = new HashSet<>(whole);
    List<Integer> counts = new ArrayList<>();
    for (NamedList<Object> entry : entries) {
      List<String> hits = counted(entry);
      assertThat(listed(List.of(entry)))
          .hasSize((Integer) entry.get("size"))
          .isEqualTo(hits.stream().filter(clustered::contains).collect(Collectors.toSet()));
      if (entry.get("other-topics") != null) {
        assertThat(hits).containsExactlyInAnyOrderElementsOf(left);
      } else {
        assertThat(whole).containsAll(hits);
        counts.add(hits.size());
        boolean isLanguage = entry.get("score") == null;
        assertThat(isLanguage || hits.size() < 0.9 * whole.size()).as("%s narrows", entry).isTrue();
      }
      hits.forEach(left::remove);
      if (!subclusters(entry).isEmpty()) {
        entries(subclusters(entry), hits, clustered);
      }
    }
    assertThat(left).isEmpty();
    assertThat(counts).hasSizeLessThanOrEqualTo(10).isSortedAccordingTo(Comparator.reverseOrder());
  }

  private static Set<Object> listed(List<NamedList<Object>> entries) {
    Set<Object> ids = new HashSet<>();
    for (NamedList<Object> entry : entries) {
      ids.addAll((List<?>) entry.get("docs"));
      ids.addAll(listed(subclusters(entry)));
    }
    return ids;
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
