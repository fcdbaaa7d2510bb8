package org.senserank.cli.eval;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.senserank.cli.output.Output;
import org.senserank.cli.output.Table;
import org.senserank.evaluation.Figure;
import org.senserank.evaluation.LabelledSet;
import org.senserank.evaluation.Outcome;

/** Scores on several data sets: for each measure, a row a set and a column a method. */
final class SetsTable {
  private record Cell(String measure, String set, String method) {}

  private final List<String> methods = new ArrayList<>();
  private final Map<String, Integer> topicCounts = new LinkedHashMap<>();
  private final Map<String, String> headings = new LinkedHashMap<>();
  private final Map<Cell, Double> values = new LinkedHashMap<>();
  private final List<Map<String, @Nullable Object>> objects = new ArrayList<>();

  SetsTable(List<LabelledSet> sets) {
    sets.forEach(set -> topicCounts.put(set.name(), set.experiment().topics().size()));
  }

  void add(LabelledSet set, Outcome outcome, List<Figure> figures) {
    if (!methods.contains(outcome.name())) {
      methods.add(outcome.name());
    }
    Figure ari = new Figure("ari", "ARI", outcome.mean().ari());
    for (Figure figure : Stream.concat(Stream.of(ari), figures.stream()).toList()) {
      headings.put(figure.key(), figure.heading());
      values.put(new Cell(figure.key(), set.name(), outcome.name()), figure.value());
    }
    ScoreTable scores = new ScoreTable();
    scores.addRow(outcome.name(), outcome.mean(), figures);
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    object.put("dataSet", set.name());
    object.put("topics", outcome.answers().size());
    object.putAll(scores.json().get(0));
    objects.add(object);
  }

  void print(Output output) {
    if (output.isJson()) {
      output.printJson(objects);
      return;
    }
    for (Map.Entry<String, String> measure : headings.entrySet()) {
      if (!measure.getKey().equals("ari")) {
        output.line();
      }
      output.print(table(measure.getKey(), measure.getValue()));
    }
  }

  /** Each set weighs the same in the mean, and a method that lacks a set has none. */
  private Table table(String measure, String heading) {
    Table table = new Table(Stream.concat(Stream.of(heading, "Topics"), methods.stream()).toList());
    double[] sums = new double[methods.size()];
    topicCounts.forEach(
        (set, topics) -> {
          List<Object> row = new ArrayList<>(List.of(set, topics));
          for (int method = 0; method < sums.length; method++) {
            double value =
                values.getOrDefault(new Cell(measure, set, methods.get(method)), Double.NaN);
            sums[method] += value;
            row.add(value);
          }
          table.row(row.toArray());
        });
    List<Object> means = new ArrayList<>(List.of("Mean", ""));
    for (double sum : sums) {
      means.add(sum / topicCounts.size());
    }
    return table.row(means.toArray());
  }
}
