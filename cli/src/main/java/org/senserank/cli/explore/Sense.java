package org.senserank.cli.explore;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.senserank.cli.remote.StoredFields;

/**
 * One cluster of a response, as the page draws it.
 *
 * @param docs its clustered hits, with those of its subclusters
 * @param count all the hits that its filter selects
 * @param stray whether it is "Other topics"
 */
public record Sense(
    List<String> labels,
    List<String> docs,
    long count,
    String filter,
    boolean stray,
    @Nullable Details details,
    @Nullable Evidence evidence) {

  record Details(List<String> keywords, String representative, String passage, double confidence) {}

  record Evidence(List<Weight> terms, List<Weight> signals, JsonNode termGraph) {}

  /** In a list, because JavaScript puts an object's numeric keys first. */
  record Weight(String name, double value) {}

  static List<Sense> allOf(JsonNode answer) {
    JsonNode clusters = answer.path("clusters");
    JsonNode evidence = answer.at("/debug/clustering/clusters");
    return IntStream.range(0, clusters.size())
        .mapToObj(i -> of(clusters.get(i), evidence.path(i)))
        .toList();
  }

  private static Sense of(JsonNode cluster, JsonNode evidence) {
    List<String> labels = StoredFields.values(cluster, "labels");
    List<String> docs = docsOf(cluster);
    // A parent that stands for a language has no evidence of its own.
    boolean isExplained = labels.contains(evidence.path("label").asText());
    return new Sense(
        labels,
        docs,
        cluster.path("count").asLong(docs.size()),
        cluster.path("filter").asText(),
        cluster.path("other-topics").asBoolean(),
        cluster.has("confidence") ? detailsOf(cluster) : null,
        isExplained ? evidenceOf(evidence) : null);
  }

  private static List<String> docsOf(JsonNode cluster) {
    List<String> docs = new ArrayList<>(StoredFields.values(cluster, "docs"));
    cluster.path("clusters").forEach(part -> docs.addAll(docsOf(part)));
    return docs.stream().distinct().toList();
  }

  private static Details detailsOf(JsonNode cluster) {
    return new Details(
        StoredFields.values(cluster, "keywords"),
        cluster.path("representative").asText(),
        cluster.path("passage").asText(""),
        cluster.path("confidence").asDouble());
  }

  private static Evidence evidenceOf(JsonNode evidence) {
    return new Evidence(
        weights(evidence.path("terms")),
        weights(evidence.path("signalShares")),
        evidence.path("termGraph"));
  }

  private static List<Weight> weights(JsonNode values) {
    return values.properties().stream()
        .map(each -> new Weight(each.getKey(), each.getValue().asDouble()))
        .sorted(Comparator.comparingDouble(Weight::value).reversed())
        .toList();
  }
}
