package org.senserank.evaluation.report;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.senserank.evaluation.Experiment;
import org.senserank.evaluation.Figure;
import org.senserank.evaluation.LabelFigures;
import org.senserank.evaluation.Outcome;
import org.senserank.evaluation.html.HtmlPage;
import org.senserank.evaluation.methods.Method;

/** How often labels name the right sense, and how true they are of their clusters. */
record LabelsSection(List<Method> methods, Experiment experiment) implements Section {
  @Override
  public List<Sheet> write(HtmlPage page, Function<Method, Outcome> outcomes) {
    page.heading("Labels");
    page.paragraph(
        "The first two columns, over clusters and weighted by results, say how often a cluster's first label, on its own, picks out the cluster's commonest gold"
            + " sense. The label picks the sense's description with which it shares most English"
            + " stems, the query's aside; a stem that n descriptions hold counts 1/n. A label that"
            + " shares none is wrong, and a tie earns the share of the tied senses that are right."
            + " A good label in other words than the description's counts as wrong, so compare the"
            + " rows and not their height.");
    page.paragraph(
        "The other measures need no gold senses. Coverage is the share of members that hold one of"
            + " their cluster's labels, and precision the share of the results that hold one that are"
            + " members. A cluster is poorly covered if under a third of its members hold one.");
    Set<String> header = new LinkedHashSet<>(List.of("Method"));
    Sheet sheet = new Sheet("labels");
    List<List<Object>> rows = new ArrayList<>();
    for (Outcome outcome : methods.stream().map(outcomes).toList()) {
      List<Object> row = new ArrayList<>(List.of(outcome.name()));
      sheet.row().with("method", outcome.name());
      for (Figure figure : LabelFigures.of(experiment, outcome)) {
        header.add(figure.heading());
        row.add(figure.value());
        sheet.with(figure.key(), figure.value());
      }
      rows.add(row);
    }
    page.table(List.copyOf(header), rows);
    return List.of(sheet);
  }
}
