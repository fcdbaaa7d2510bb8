package org.senserank.cli.demo;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;
import org.senserank.evaluation.data.Topic;

/**
 * Tells the explorer what Solr cannot: what is loaded, its gold senses, and scores against them.
 */
final class ExplorerApi extends HttpServlet {
  private static final long serialVersionUID = 1;
  private static final ObjectMapper JSON =
      new ObjectMapper().setDefaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL));

  record About(String description, long documents, boolean hasLinks, List<String> queries) {}

  record Plan(
      Map<String, String> search,
      Map<String, String> clustering,
      @Nullable List<Gold.Sense> gold) {}

  private final transient Pages pages;
  private final transient Index index;

  ExplorerApi(Pages pages, Index index) {
    this.pages = pages;
    this.index = index;
  }

  @Override
  protected void service(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    Search search = Search.of(Objects.toString(request.getParameter("q"), ""), pages.topics());
    Topic topic = search.topic();
    Gold gold = topic != null && topic.isScorable() ? new Gold(topic) : null;
    switch (String.valueOf(request.getPathInfo())) {
      case "/about" -> {
        List<String> queries = pages.topics().stream().map(Topic::query).toList();
        send(response, new About(pages.description(), index.size(), index.hasLinks(), queries));
      }
      case "/plan" ->
          send(
              response,
              new Plan(
                  search.matching(), search.clustering(), gold == null ? null : gold.senses()));
      case "/score" -> {
        List<List<String>> clusters = clustersOf(request);
        if (gold == null || clusters == null) {
          response.sendError(
              HttpServletResponse.SC_BAD_REQUEST,
              "Needs a labelled q, and clusters as lists of ids.");
        } else {
          send(response, gold.score(clusters));
        }
      }
      default -> response.sendError(HttpServletResponse.SC_NOT_FOUND);
    }
  }

  private static @Nullable List<List<String>> clustersOf(HttpServletRequest request) {
    try {
      return JSON.readValue(
          Objects.toString(request.getParameter("clusters"), ""), new TypeReference<>() {});
    } catch (JsonProcessingException e) {
      return null;
    }
  }

  private static void send(HttpServletResponse response, Object value) throws IOException {
    response.setContentType("application/json");
    JSON.writeValue(response.getOutputStream(), value);
  }
}
