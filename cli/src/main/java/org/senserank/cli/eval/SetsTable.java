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

/** Scores on several data sets: for each measure, a row a set that has it and a column a method. */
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
    for (Figure figure :
        Stream.concat(Stream.of(ScoreTable.mainFigure(outcome)), figures.stream()).toList()) {
      if (!Double.isNaN(figure.value())) {
        headings.put(figure.key(), figure.heading());
      }
      values.put(new Cell(figure.key(), set.name(), outcome.name()), figure.value());
    }
    ScoreTable scores = new ScoreTable();
    scores.addRow(outcome, figures);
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
    boolean first = true;
    for (Map.Entry<String, String> measure : headings.entrySet()) {
      if (!first) {
        output.line();
      }
      first = false;
      output.print(table(measure.getKey(), measure.getValue()));
    }
  }

  /** Each set weighs the same in a mean, and methods are averaged over the same sets. */
  private Table table(String measure, String heading) {
    List<String> sets =
        topicCounts.keySet().stream()
            .filter(set -> methods.stream().anyMatch(method -> has(measure, set, method)))
            .toList();
    List<String> columns =
        methods.stream()
            .filter(method -> sets.stream().anyMatch(set -> has(measure, set, method)))
            .toList();
    Table table = new Table(Stream.concat(Stream.of(heading, "Topics"), columns.stream()).toList());
    sets.forEach(
        set ->
            table.row(row(set, topicCounts.getOrDefault(set, 0), measure, List.of(set), columns)));
    table.row(row("Mean", "", measure, sets, columns));
    List<String> complete =
        sets.stream()
            .filter(set -> columns.stream().allMatch(method -> has(measure, set, method)))
            .toList();
    if (!complete.isEmpty() && complete.size() < sets.size()) {
      table.row(row("Mean of full rows", "", measure, complete, columns));
    }
    return table;
  }

  private Object[] row(
      String name, Object topics, String measure, List<String> sets, List<String> columns) {
    List<Object> row = new ArrayList<>(List.of(name, topics));
    for (String method : columns) {
      row.add(sets.stream().mapToDouble(set -> value(measure, set, method)).sum() / sets.size());
    }
    return row.toArray();
  }

  private boolean has(String measure, String set, String method) {
    return !Double.isNaN(value(measure, set, method));
  }

  private double value(String measure, String set, String method) {
    return values.getOrDefault(new Cell(measure, set, method), Double.NaN);
  }
}
