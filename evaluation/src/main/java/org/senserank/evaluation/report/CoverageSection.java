package org.senserank.evaluation.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.senserank.evaluation.Outcome;
import org.senserank.evaluation.html.HtmlPage;
import org.senserank.evaluation.methods.Method;
import org.senserank.evaluation.metrics.SubtopicCoverage;

/** Subtopic recall and precision of each method's flattened list, and of the engine's own. */
record CoverageSection(List<Method> methods) implements Section {
  private record Column(String title, String key, ToDoubleFunction<SubtopicCoverage> measure) {}

  private static final List<Column> COLUMNS = columns();

  private static List<Column> columns() {
    List<Column> columns = new ArrayList<>();
    IntStream.of(3, 5, 10, 20, 40)
        .forEach(
            k -> columns.add(new Column("Recall at " + k, "recallAt" + k, top -> top.recallAt(k))));
    IntStream.of(50, 60, 70, 80, 90)
        .forEach(
            r ->
                columns.add(
                    new Column(
                        "Precision at " + r + "%", "precisionAt" + r, top -> top.precisionAt(r))));
    return columns;
  }

  @Override
  public List<Sheet> write(HtmlPage page, Function<Method, Outcome> outcomes) {
    page.heading("Covering the senses");
    page.paragraph(
        "Each method's clusters are flattened into one list, round-robin, as clustering.diversify"
            + " does. Subtopic recall at K is the share of a topic's senses that the first K"
            + " results hold. Subtopic precision at r takes the shortest top of the list whose"
            + " recall is at least r, and divides the senses in it by its length. Only senses that"
            + " have a result count; an unlabelled result takes a place and adds no sense.");
    Sheet sheet = new Sheet("coverage");
    List<List<Object>> rows = new ArrayList<>();
    rows.add(row("The engine's order", outcomes.apply(methods.get(0))::engineCoverage, sheet));
    methods.forEach(
        method -> rows.add(row(method.name(), outcomes.apply(method)::coverage, sheet)));
    page.tables(
        Stream.concat(Stream.of("List"), COLUMNS.stream().map(Column::title)).toList(), rows);
    return List.of(sheet);
  }

  private static List<Object> row(
      String name, ToDoubleFunction<ToDoubleFunction<SubtopicCoverage>> mean, Sheet sheet) {
    List<Object> row = new ArrayList<>(List.of(name));
    sheet.row().with("method", name);
    for (Column column : COLUMNS) {
      double value = mean.applyAsDouble(column.measure());
      row.add(value);
      sheet.with(column.key(), value);
    }
    return row;
  }
}
