package org.senserank.evaluation.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.senserank.evaluation.Outcome;
import org.senserank.evaluation.html.HtmlPage;
import org.senserank.evaluation.methods.Method;
import org.senserank.evaluation.metrics.Estimate;

/** Every method's scores, with their intervals. */
record ScoresSection(List<Method> methods, int seeds) implements Section {
  @Override
  public List<Sheet> write(HtmlPage page, Function<Method, Outcome> outcomes) {
    page.heading("Scores");
    page.paragraph(
        "Means over topics, with 95% bootstrap intervals. ARI is the figure to read. F1 is the share"
            + " of results in their cluster's commonest sense, so it rises with the number of"
            + " clusters. RI and Jaccard count pairs. A topic's unclustered results are one more"
            + " cluster."
            + (seeds > 1 && methods.stream().anyMatch(method -> method.is(Method.Trait.RANDOM))
                ? " Methods that draw random numbers are averaged over " + seeds + " seeds."
                : ""));
    Sheet means = new Sheet("scores");
    Sheet byTopic = new Sheet("topics");
    List<List<Object>> rows = new ArrayList<>();
    for (Outcome outcome : methods.stream().map(outcomes).toList()) {
      List<Object> row = new ArrayList<>(List.of(outcome.name()));
      means.row().with("method", outcome.name());
      Map<Measure, Estimate> estimates = new HashMap<>();
      Measure.IN_FILES.forEach(
          measure -> estimates.put(measure, estimate(outcome, measure, means)));
      Measure.AGREEMENT.stream().map(estimates::get).map(Cells::of).forEach(row::add);
      row.add(Cells.count(estimate(outcome, Measure.CLUSTERS, means)));
      rows.add(row);
      for (Outcome.Answer answer : outcome.answers()) {
        byTopic.row().with("method", outcome.name()).with("topic", answer.topic().id());
        Measure.addAll(byTopic.with("query", answer.topic().query()), answer.scores());
      }
    }
    page.table(List.of("Method", "ARI", "F1", "RI", "Jaccard", "Clusters"), rows);
    return List.of(means, byTopic);
  }

  private static Estimate estimate(Outcome outcome, Measure measure, Sheet sheet) {
    Estimate estimate = Estimate.of(outcome.byTopic(measure.value()));
    sheet
        .with(measure.key(), estimate.mean())
        .with(measure.key() + "Low", estimate.low())
        .with(measure.key() + "High", estimate.high());
    return estimate;
  }
}
