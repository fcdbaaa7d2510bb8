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
import org.senserank.evaluation.Outcome;
import org.senserank.evaluation.metrics.Scores;

/** Rows of scores, kept both as a table and as JSON objects. */
final class ScoreTable {
  private final Map<String, String> headings = new LinkedHashMap<>();
  private final List<Map<String, @Nullable Object>> objects = new ArrayList<>();
  private final List<Map<String, Object>> rows = new ArrayList<>();

  /** The measure to read first: the tag score where there are tags, and otherwise ARI. */
  static Figure mainFigure(Outcome outcome) {
    return isTagged(outcome)
        ? new Figure("tagScore", "Tag score", outcome.tagScore())
        : new Figure("ari", "ARI", outcome.mean().ari());
  }

  private static boolean isTagged(Outcome outcome) {
    return outcome.answers().get(0).topic().isTagged();
  }

  void addRow(Outcome outcome, List<Figure> figures) {
    Scores scores = outcome.mean();
    addRow(
        outcome.name(),
        isTagged(outcome) ? List.of(mainFigure(outcome)) : agreement(scores),
        scores.clusters(),
        figures);
  }

  void addRow(String method, Scores scores) {
    addRow(method, agreement(scores), scores.clusters(), List.of());
  }

  private static List<Figure> agreement(Scores scores) {
    return List.of(
        new Figure("f1", "F1", scores.f1()),
        new Figure("ri", "RI", scores.ri()),
        new Figure("ari", "ARI", scores.ari()),
        new Figure("jaccard", "Jaccard", scores.jaccard()));
  }

  private void addRow(String method, List<Figure> scores, double clusters, List<Figure> more) {
    objects.add(new LinkedHashMap<>());
    rows.add(new LinkedHashMap<>());
    add("method", "Method", method, method);
    scores.forEach(this::add);
    add(
        "clusters",
        "Clusters",
        clusters,
        BigDecimal.valueOf(clusters).setScale(1, RoundingMode.HALF_UP));
    more.forEach(this::add);
  }

  private void add(Figure figure) {
    add(
        figure.key(),
        figure.heading(),
        Double.isNaN(figure.value()) ? null : figure.value(),
        figure.value());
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
