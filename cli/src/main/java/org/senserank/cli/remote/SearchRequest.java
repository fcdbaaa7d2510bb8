package org.senserank.cli.remote;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.senserank.evaluation.methods.SolrHandler;

/**
 * The parameters of one search, for a plain list of hits in JSON whatever the handler's defaults.
 */
public final class SearchRequest {
  private final Map<String, Object> parameters = new LinkedHashMap<>();
  private final List<String> filters = new ArrayList<>();

  /** The hits of these words by the handler's own query parser; {@code *} matches all. */
  public static Map<String, String> matching(String words) {
    return words.equals("*") || words.equals("*:*")
        ? Map.of("q", "*:*", "defType", "lucene")
        : Map.of("q", words);
  }

  public SearchRequest(Map<String, String> matching) {
    set("wt", "json").set("json.nl", "map").set("omitHeader", false).set("start", 0);
    for (String extra : List.of("clustering", "group", "facet", "hl", "spellcheck")) {
      set(extra, false);
    }
    setAll(matching);
  }

  /**
   * Solr expands macros in every parameter before it parses any. Turning that off would break
   * handlers that use them, so a backslash parts the dollar sign from its brace.
   */
  public static String withoutMacros(String text) {
    return text.replace("${", "$\\{");
  }

  /** Sets a parameter. An {@code fq} adds to the earlier ones. */
  public SearchRequest set(String name, Object value) {
    String text = withoutMacros(value.toString());
    if (name.equals("fq")) {
      filters.add(text);
    } else {
      parameters.put(name, text);
    }
    return this;
  }

  public SearchRequest setAll(Map<String, String> values) {
    values.forEach(this::set);
    return this;
  }

  public JsonNode sendTo(SolrHandler handler) {
    Map<String, Object> all = new LinkedHashMap<>(parameters);
    all.put("fq", filters);
    JsonNode answer = handler.post(all);
    if (!answer.at("/response/docs").isArray()) {
      throw handler.error("gave no list of hits; name a search handler that does not group them");
    }
    return answer;
  }
}
