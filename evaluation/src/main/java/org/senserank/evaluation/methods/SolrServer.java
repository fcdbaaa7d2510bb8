package org.senserank.evaluation.methods;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;
import org.senserank.Cluster;
import org.senserank.Options;
import org.senserank.SearchResult;
import org.senserank.SenseModel;
import org.senserank.Signal;
import org.senserank.View;
import org.senserank.evaluation.data.Grouping;
import org.senserank.evaluation.data.Listing;
import org.senserank.input.InputException;
import org.senserank.text.Language;

/**
 * A running Solr, with this plugin or the stock module, that holds the results under their ids. It
 * is asked for exactly one topic's results, so its own ranking plays no part.
 */
public final class SolrServer implements Clusterer {
  private final SolrHandler handler;
  private final String idField;
  private final boolean urlNamesView;

  private SolrServer(SolrHandler handler, String idField, boolean urlNamesView) {
    this.handler = handler;
    this.urlNamesView = urlNamesView;
    this.idField = idField;
  }

  /**
   * The server as a method.
   *
   * @param url a collection or one of its request handlers; parameters in it go with each request
   * @param idField the schema's unique key
   */
  public static Method method(String name, String url, String idField) {
    return new Method(
        name,
        new SolrServer(new SolrHandler(url), idField, url.contains("clustering.view=")),
        Method.Trait.TAKES_COUNT,
        Method.Trait.LABELS,
        Method.Trait.REMOTE);
  }

  @Override
  public Grouping cluster(List<SearchResult> results, Options options) {
    List<String> ids = results.stream().map(SearchResult::id).toList();
    JsonNode answer = handler.post(parameters(ids, options));
    if (SolrHandler.isPartial(answer)) {
      throw handler.error("gave partial results for '" + options.query() + "'");
    }
    Set<String> found =
        StreamSupport.stream(answer.at("/response/docs").spliterator(), false)
            .map(document -> document.path(idField).asText())
            .collect(Collectors.toSet());
    List<String> missing = ids.stream().filter(id -> !found.contains(id)).toList();
    if (!missing.isEmpty()) {
      throw handler.error("did not return the results with " + idField + " " + Listing.of(missing));
    }
    if (!answer.path("clusters").isArray()) {
      throw handler.error("gave no clusters; name a handler that has the clustering component");
    }
    Map<String, Integer> positions = new LinkedHashMap<>();
    ids.forEach(id -> positions.put(id, positions.size()));
    List<Cluster> clusters = new ArrayList<>();
    for (JsonNode cluster : answer.path("clusters")) {
      if (!cluster.path("other-topics").asBoolean()) {
        List<String> labels = new ArrayList<>();
        cluster.path("labels").forEach(label -> labels.add(label.asText()));
        clusters.add(Grouping.cluster(labels, members(cluster, positions)));
      }
    }
    return Grouping.overlapping(clusters, ids.size());
  }

  private Map<String, Object> parameters(List<String> ids, Options options) {
    Map<String, Object> parameters = new LinkedHashMap<>();
    parameters.put("q", "*:*");
    parameters.put("defType", "lucene");
    parameters.put("fq", "{!terms f=$eval.field separator='\\n' cache=false v=$eval.ids}");
    parameters.put("eval.field", idField);
    parameters.put("eval.ids", String.join("\n", ids));
    parameters.put("fl", idField);
    parameters.put("rows", ids.size());
    parameters.put("wt", "json");
    parameters.put("queryHint", options.query());
    parameters.put("clustering", true);
    parameters.put("clustering.rows", ids.size());
    parameters.put("clustering.maxDocs", ids.size());
    if (options.view() == View.SENSES && !urlNamesView) {
      parameters.put("clustering.view", View.SENSES.key());
    }
    // Only what the user set, so that the server's configuration decides the rest.
    if (!options.model().equals(SenseModel.shipped())) {
      throw new InputException(
          "--model cannot go with --solr: set clustering.model in the server's engine");
    }
    if (options.clusters() != Options.AUTOMATIC) {
      parameters.put("clustering.clusters", options.clusters());
    }
    if (!options.language().name().equals(Language.english().name())) {
      parameters.put("clustering.language", options.language().name());
    }
    for (Signal signal : Signal.values()) {
      if (options.weight(signal) != signal.defaultWeight()) {
        parameters.put("clustering.weight." + signal.key(), options.weight(signal));
      }
    }
    return parameters;
  }

  private List<Integer> members(JsonNode cluster, Map<String, Integer> positions) {
    List<Integer> members = new ArrayList<>();
    for (JsonNode id : cluster.path("docs")) {
      Integer position = positions.get(id.asText());
      if (position == null) {
        throw handler.error("clustered the unknown result id " + id.asText());
      }
      members.add(position);
    }
    cluster.path("clusters").forEach(part -> members.addAll(members(part, positions)));
    if (members.size() < cluster.path("size").asInt()) {
      throw handler.error("lists only some of a cluster's ids; raise clustering.maxDocs");
    }
    return members;
  }
}
