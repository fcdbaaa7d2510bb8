package org.senserank.evaluation.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.senserank.Algorithm;
import org.senserank.Signal;
import org.senserank.evaluation.Experiment;
import org.senserank.evaluation.Outcome;
import org.senserank.evaluation.html.HtmlPage;
import org.senserank.evaluation.methods.Method;
import org.senserank.evaluation.methods.Methods;
import org.senserank.evaluation.metrics.Difference;
import org.senserank.evaluation.metrics.Estimate;
import org.senserank.evaluation.metrics.Scores;

/** SenseRank on content alone, on links alone, on both, and without each signal in turn. */
final class SignalsSection implements Section {
  private static final Set<Signal> OF_LINKS = Set.of(Signal.RANK, Signal.SITE, Signal.LINKS);

  private final Method whole = Methods.named(Algorithm.SENSE_RANK.key());
  private final List<Signal> content;
  private final List<Signal> links;
  private final List<Method> methods = new ArrayList<>(List.of(whole));

  SignalsSection(Experiment experiment) {
    List<Signal> present = Arrays.stream(Signal.values()).filter(experiment::feeds).toList();
    content = present.stream().filter(signal -> !OF_LINKS.contains(signal)).toList();
    links = present.stream().filter(OF_LINKS::contains).toList();
    if (!content.isEmpty() && !links.isEmpty()) {
      methods.add(without(links, "content alone"));
      methods.add(without(content, "links alone"));
    }
    if (present.size() > 1) {
      present.forEach(signal -> methods.add(without(List.of(signal), "without " + signal.key())));
    }
  }

  private Method without(Collection<Signal> signals, String name) {
    return whole.with(
        whole.name() + ", " + name,
        options -> {
          signals.forEach(signal -> options.weight(signal, 0));
          return options;
        });
  }

  @Override
  public List<Method> methods() {
    return methods;
  }

  @Override
  public List<Sheet> write(HtmlPage page, Function<Method, Outcome> outcomes) {
    page.heading("Content and links");
    page.paragraph(
        "Content signals with input: "
            + names(content)
            + ". Link signals with input: "
            + names(links)
            + ". The first row fuses them all, and the others are tested against it, without"
            + " correction.");
    double[] fused = outcomes.apply(whole).byTopic(Scores::ari);
    Sheet sheet = new Sheet("signals");
    List<List<Object>> rows = new ArrayList<>();
    for (Outcome outcome : methods.stream().map(outcomes).toList()) {
      double[] ari = outcome.byTopic(Scores::ari);
      Difference change = Difference.of(ari, fused);
      Measure.addAll(sheet.row().with("method", outcome.name()), outcome.mean());
      sheet.with(change);
      rows.add(
          List.of(
              outcome.name(),
              Cells.of(Estimate.of(ari)),
              rows.isEmpty() ? "" : Cells.of(change),
              Cells.count(Estimate.of(outcome.byTopic(Scores::clusters)))));
    }
    page.table(List.of("Signals", "ARI", "Change in ARI", "Clusters"), rows);
    return List.of(sheet);
  }

  private static String names(List<Signal> signals) {
    return signals.isEmpty()
        ? "none"
        : String.join(", ", signals.stream().map(Signal::key).toList());
  }
}
