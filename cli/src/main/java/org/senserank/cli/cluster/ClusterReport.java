package org.senserank.cli.cluster;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.senserank.Cluster;
import org.senserank.Clustering;
import org.senserank.SearchResult;
import org.senserank.cli.output.Table;
import org.senserank.cli.output.Terminal;
import org.senserank.internal.analysis.Markup;

/** A clustering as a table to read, or as JSON in the shape that the Solr component gives it. */
record ClusterReport(List<SearchResult> results, Clustering clustering) {
  private static final int TITLE_WIDTH = 60;

  Map<String, Object> json() {
    List<Map<String, Object>> clusters = new ArrayList<>();
    clustering.clusters().forEach(cluster -> clusters.add(json(cluster)));
    if (!clustering.otherTopics().isEmpty()) {
      Map<String, Object> others = json(otherTopics());
      others.put("other-topics", true);
      clusters.add(others);
    }
    return Map.of("clusters", clusters);
  }

  private Map<String, Object> json(Cluster cluster) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("labels", cluster.labels());
    json.put("score", cluster.score());
    json.put("size", cluster.members().size());
    json.put("docs", cluster.members().stream().map(member -> results.get(member).id()).toList());
    if (!cluster.subclusters().isEmpty()) {
      json.put("clusters", cluster.subclusters().stream().map(this::json).toList());
    }
    return json;
  }

  /** One row a result. */
  Table table() {
    Table table = new Table("cluster", "size", "id", "title");
    clustering.clusters().forEach(cluster -> addRows(table, "", cluster));
    if (!clustering.otherTopics().isEmpty()) {
      addRows(table, "", otherTopics());
    }
    return table;
  }

  private void addRows(Table table, String indent, Cluster cluster) {
    Set<Integer> own = new LinkedHashSet<>(cluster.members());
    cluster.subclusters().forEach(subcluster -> subcluster.members().forEach(own::remove));
    String label = indent + cluster.label();
    Object size = cluster.members().size();
    if (own.isEmpty()) {
      table.row(label, size, "", "");
    }
    for (int member : own) {
      SearchResult result = results.get(member);
      String title = result.texts().isEmpty() ? "" : Markup.toText(result.texts().get(0));
      table.row(label, size, result.id(), Terminal.shortened(title, TITLE_WIDTH));
      label = "";
      size = "";
    }
    cluster.subclusters().forEach(subcluster -> addRows(table, indent + "  ", subcluster));
  }

  private Cluster otherTopics() {
    return new Cluster(List.of("Other topics"), 0, clustering.otherTopics(), List.of());
  }
}
