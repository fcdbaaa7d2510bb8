package org.senserank.cli.explore;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import org.senserank.cli.remote.SearchRequest;
import org.senserank.cli.remote.StoredFields;
import org.senserank.evaluation.methods.SolrHandler;

/**
 * Finds the filters among a handler's defaults. A request's own {@code fq} replaces them, so a
 * search within a sense must repeat them, or it would show documents that the handler hides.
 */
final class DefaultFilters {
  private static final String PROBE = "{!lucene tag=senserank}*:*";

  private DefaultFilters() {}

  static List<String> of(SolrHandler handler) {
    List<String> beside = filtersOf(probe().set("fq", PROBE), handler);
    if (!beside.isEmpty() && !beside.contains(PROBE)) {
      throw handler.error("has fq among its invariants, so no search can narrow to a sense");
    }
    List<String> replaced = new ArrayList<>(filtersOf(probe(), handler));
    replaced.removeAll(beside);
    return replaced;
  }

  private static SearchRequest probe() {
    return new SearchRequest(SearchRequest.matching("*")).set("rows", 0).set("echoParams", "all");
  }

  private static List<String> filtersOf(SearchRequest request, SolrHandler handler) {
    JsonNode parameters = request.sendTo(handler).at("/responseHeader/params");
    return StoredFields.values(parameters, "fq");
  }
}
