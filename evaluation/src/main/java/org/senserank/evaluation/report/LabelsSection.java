package org.senserank.evaluation.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.senserank.evaluation.Outcome;
import org.senserank.evaluation.html.HtmlPage;
import org.senserank.evaluation.methods.Method;
import org.senserank.evaluation.metrics.LabelAccuracy;

/** How often labels name the right sense. */
record LabelsSection(List<Method> methods) implements Section {
  @Override
  public List<Sheet> write(HtmlPage page, Function<Method, Outcome> outcomes) {
    page.heading("Labels");
    page.paragraph(
        "How often a cluster's first label, on its own, picks out the cluster's commonest gold"
            + " sense. The label picks the sense's description with which it shares most English"
            + " stems, the query's aside; a stem that n descriptions hold counts 1/n. A label that"
            + " shares none is wrong, and a tie earns the share of the tied senses that are right."
            + " A good label in other words than the description's counts as wrong, so compare the"
            + " rows and not their height.");
    Sheet sheet = new Sheet("labels");
    List<List<Object>> rows = new ArrayList<>();
    for (Outcome outcome : methods.stream().map(outcomes).toList()) {
      double perCluster = outcome.labels(LabelAccuracy::perCluster);
      double perResult = outcome.labels(LabelAccuracy::perResult);
      rows.add(List.of(outcome.name(), perCluster, perResult));
      sheet.row().with("method", outcome.name());
      sheet.with("labels", perCluster).with("labelsByResult", perResult);
    }
    page.table(List.of("Method", "Share of clusters", "Weighted by results"), rows);
    return List.of(sheet);
  }
}
