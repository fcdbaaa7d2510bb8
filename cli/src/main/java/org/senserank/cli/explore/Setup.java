package org.senserank.cli.explore;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.TreeMap;
import org.senserank.cli.remote.SearchRequest;
import org.senserank.cli.remote.Survey;
import org.senserank.evaluation.methods.SolrHandler;
import org.senserank.input.InputException;

/**
 * How a handler clusters.
 *
 * @param settings those in force, from the handler or its engine
 * @param handlerSettings those that the handler itself sets
 */
record Setup(
    Component component, Map<String, String> settings, Map<String, String> handlerSettings) {
  /** Which clustering component a handler has. */
  enum Component {
    SENSERANK,
    STOCK,
    NONE
  }

  static Setup of(SolrHandler handler, Survey survey) {
    Map<String, String> own = new TreeMap<>(survey.parameters());
    own.keySet().removeIf(name -> !Question.isSetting(name));
    if (!survey.parameters().getOrDefault("defType", "").endsWith("dismax")) {
      own.remove(Question.QUERY_FIELDS);
    }
    JsonNode answer;
    try {
      answer =
          new SearchRequest(SearchRequest.matching("*"))
              .set("rows", 1)
              .set("fl", "score")
              .set("clustering", true)
              .set("debug", "timing")
              .sendTo(handler);
    } catch (InputException e) {
      // The survey succeeded, so a component refused. The page says why, beside the settings.
      return new Setup(Component.SENSERANK, own, own);
    }
    JsonNode debug = answer.at("/debug/clustering");
    if (debug.isMissingNode()) {
      return new Setup(answer.has("clusters") ? Component.STOCK : Component.NONE, own, own);
    }
    Map<String, String> settings = new TreeMap<>();
    debug
        .path("settings")
        .properties()
        .forEach(each -> settings.put(each.getKey(), each.getValue().asText()));
    settings.putAll(own);
    return new Setup(Component.SENSERANK, settings, own);
  }
}
