package org.senserank.cli.explore;

import com.google.common.base.Suppliers;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.senserank.cli.remote.SearchRequest;
import org.senserank.evaluation.methods.SolrHandler;

/** Turns the page's questions into requests that suit one handler. */
final class Requests {
  /** A change of the handler's configuration shows after this time. */
  private static final Duration RULES_KEPT = Duration.ofSeconds(30);

  private final SolrHandler handler;
  private final Supplier<HandlerRules> rules;

  Requests(SolrHandler handler) {
    this.handler = handler;
    rules = Suppliers.memoizeWithExpiration(() -> HandlerRules.of(handler), RULES_KEPT);
  }

  int pageSize() {
    return rules.get().pageSize();
  }

  SearchRequest of(Question question, Search search) {
    SearchRequest request = new SearchRequest(parametersOf(question)).setAll(search.matching());
    if (!question.filters().isEmpty()) {
      if (!rules.get().takesFilters()) {
        throw handler.error("has fq among its invariants, so no search can narrow to an entry");
      }
      rules.get().defaultFilters().forEach(filter -> request.set("fq", filter));
    }
    question.filters().forEach(filter -> request.set("fq", filter));
    return request;
  }

  /** Only the dismax parsers read {@code qf}. */
  static Map<String, String> parametersOf(Question question) {
    question.check();
    Map<String, String> parameters = new LinkedHashMap<>(question.settings());
    if (parameters.containsKey(Question.QUERY_FIELDS)) {
      parameters.put("defType", "edismax");
    }
    return parameters;
  }
}
