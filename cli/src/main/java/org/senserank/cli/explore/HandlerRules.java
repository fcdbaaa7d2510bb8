package org.senserank.cli.explore;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import org.senserank.cli.remote.SearchRequest;
import org.senserank.cli.remote.StoredFields;
import org.senserank.evaluation.methods.SolrHandler;

/**
 * What a handler's defaults and invariants do to paging and narrowing, found by trying.
 *
 * @param pageSize the explorer's own, unless {@code rows} is an invariant
 * @param takesFilters false if {@code fq} is an invariant
 * @param defaultFilters those that a request's own {@code fq} replaces. A search within a sense
 *     must repeat them, or it would show documents that the handler hides
 */
record HandlerRules(int pageSize, boolean takesFilters, List<String> defaultFilters) {
  private static final int PAGE_SIZE = 10;
  private static final String PROBE = "{!lucene tag=senserank}*:*";

  static HandlerRules of(SolrHandler handler) {
    JsonNode plain = probe().sendTo(handler);
    List<String> beside = filtersOf(probe().set("fq", PROBE).sendTo(handler));
    List<String> replaced = new ArrayList<>(filtersOf(plain));
    replaced.removeAll(beside);
    int returned = plain.at("/response/docs").size();
    boolean isFullPage = returned > 0 && returned < plain.at("/response/numFound").asLong();
    return new HandlerRules(
        isFullPage ? returned : Math.max(returned, PAGE_SIZE),
        beside.isEmpty() || beside.contains(PROBE),
        replaced);
  }

  private static SearchRequest probe() {
    return new SearchRequest(SearchRequest.matching("*"))
        .set("rows", PAGE_SIZE)
        .set("fl", "score")
        .set("echoParams", "all");
  }

  private static List<String> filtersOf(JsonNode answer) {
    return StoredFields.values(answer.at("/responseHeader/params"), "fq");
  }
}
