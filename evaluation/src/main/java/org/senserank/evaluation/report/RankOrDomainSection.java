package org.senserank.evaluation.report;

import static org.senserank.evaluation.html.HtmlPage.decimal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.senserank.evaluation.Outcome;
import org.senserank.evaluation.data.Topic;
import org.senserank.evaluation.html.HtmlPage;
import org.senserank.evaluation.methods.Method;
import org.senserank.evaluation.methods.Methods;
import org.senserank.evaluation.methods.RankShuffle;
import org.senserank.evaluation.metrics.Difference;
import org.senserank.evaluation.metrics.Estimate;
import org.senserank.evaluation.metrics.Scores;
import org.senserank.web.Level;

/** How much of PRSC's score is owed to rank, and how much to results that share a domain. */
final class RankOrDomainSection implements Section {
  private final List<Method> real = List.of(Methods.named("PRSC-5"), Methods.named("PRSC-10"));

  @Override
  public List<Method> methods() {
    return real.stream().flatMap(method -> withControls(method).stream()).toList();
  }

  private static List<Method> withControls(Method method) {
    return Stream.concat(
            Stream.of(method), Stream.of(RankShuffle.values()).map(each -> each.before(method)))
        .toList();
  }

  @Override
  public List<Sheet> write(HtmlPage page, Function<Method, Outcome> outcomes) {
    page.heading("Rank or domain?");
    page.paragraph(
        "Results of one domain have one rank, so PRSC tends to keep them together whatever it is."
            + " The control shuffles ranks among each topic's domains: what it still scores is"
            + " owed to domains alone. A milder control leaves domains of unknown rank as they are."
            + " The last column scores only each domain's first labelled result, so that no pair"
            + " shares a domain: what remains there is owed to rank alone.");
    Sheet sheet = new Sheet("rank-or-domain");
    List<List<Object>> rows = new ArrayList<>();
    for (Method method : real) {
      double[] unshuffled = outcomes.apply(method).byTopic(Scores::ari);
      for (Outcome outcome : withControls(method).stream().map(outcomes).toList()) {
        Estimate ari = Estimate.of(outcome.byTopic(Scores::ari));
        Difference change = Difference.of(outcome.byTopic(Scores::ari), unshuffled);
        Estimate across = Estimate.of(acrossDomains(outcome));
        boolean control = !outcome.name().equals(method.name());
        rows.add(
            List.of(
                outcome.name(), Cells.of(ari), control ? Cells.of(change) : "", Cells.of(across)));
        sheet.row().with("method", outcome.name()).with("ari", ari.mean()).with(change);
        sheet.with("ariAcrossDomains", across.mean());
      }
    }
    page.table(List.of("Method", "ARI", "Change in ARI", "ARI, one result a domain"), rows);
    for (Method method : real) {
      page.paragraph(
          answer(outcomes.apply(method), outcomes.apply(RankShuffle.ALL_DOMAINS.before(method))));
    }
    return List.of(sheet);
  }

  private static String answer(Outcome real, Outcome control) {
    Difference gain = Difference.of(real.byTopic(Scores::ari), control.byTopic(Scores::ari));
    return "Of "
        + real.name()
        + "'s ARI of "
        + decimal(real.mean().ari())
        + ", shared domains alone give "
        + decimal(control.mean().ari())
        + ". The true ranks add "
        + decimal(gain.gain().mean())
        + " ("
        + Cells.evidence(gain, "95% interval ")
        + ").";
  }

  private static double[] acrossDomains(Outcome outcome) {
    return outcome.answers().stream()
        .mapToDouble(
            answer -> {
              Topic thinned = oneLabelPerDomain(answer.topic());
              return Scores.mean(
                      answer.groupings().stream().map(each -> Scores.of(thinned, each)).toList())
                  .ari();
            })
        .toArray();
  }

  private static Topic oneLabelPerDomain(Topic topic) {
    Set<String> seen = new HashSet<>();
    List<List<Integer>> gold = new ArrayList<>(topic.gold());
    for (int hit = 0; hit < gold.size(); hit++) {
      String domain = Level.DOMAIN.nameOf(topic.hits().get(hit).url());
      if (domain != null && !gold.get(hit).isEmpty() && !seen.add(domain)) {
        gold.set(hit, List.of());
      }
    }
    return new Topic(topic.id(), topic.query(), topic.hits(), topic.senses(), gold);
  }
}
