package org.senserank.cli.eval;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.senserank.cli.output.Table;
import org.senserank.evaluation.Figure;
import org.senserank.evaluation.metrics.Scores;

/** Rows of scores, kept both as a table and as JSON objects. */
final class ScoreTable {
  private final Map<String, String> headings = new LinkedHashMap<>();
  private final List<Map<String, @Nullable Object>> objects = new ArrayList<>();
  private final List<Map<String, Object>> rows = new ArrayList<>();

  void addRow(String method, Scores scores, List<Figure> figures) {
    objects.add(new LinkedHashMap<>());
    rows.add(new LinkedHashMap<>());
    add("method", "Method", method, method);
    add("f1", "F1", scores.f1());
    add("ri", "RI", scores.ri());
    add("ari", "ARI", scores.ari());
    add("jaccard", "Jaccard", scores.jaccard());
    BigDecimal clusters = BigDecimal.valueOf(scores.clusters()).setScale(1, RoundingMode.HALF_UP);
    add("clusters", "Clusters", scores.clusters(), clusters);
    figures.forEach(figure -> add(figure.key(), figure.heading(), figure.value()));
  }

  private void add(String key, String heading, double value) {
    add(key, heading, Double.isNaN(value) ? null : value, value);
  }

  private void add(String key, String heading, @Nullable Object json, Object cell) {
    headings.put(key, heading);
    objects.get(objects.size() - 1).put(key, json);
    rows.get(rows.size() - 1).put(key, cell);
  }

  List<Map<String, @Nullable Object>> json() {
    return objects;
  }

  Table table() {
    Table table = new Table(List.copyOf(headings.values()));
    rows.forEach(row -> table.row(headings.keySet().stream().map(row::get).toArray()));
    return table;
  }
}
