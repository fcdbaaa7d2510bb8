package org.senserank.evaluation.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.senserank.evaluation.Outcome;
import org.senserank.evaluation.html.HtmlPage;
import org.senserank.evaluation.methods.Method;
import org.senserank.evaluation.metrics.Difference;
import org.senserank.evaluation.metrics.Estimate;
import org.senserank.evaluation.metrics.Scores;

/** Each method's tag score, and its paired test against the baseline if that is among them. */
record TagScoresSection(List<Method> methods, Method baseline) implements Section {
  static final String TAG_SCORE =
      "The tag score is how well a list's first ten entries match, in name and in members, the tags"
          + " that people gave the hits, as a mean over topics: 0 for no match and 1 at best.";

  /** Which method leads, over one data set or several. */
  static Verdict verdict(List<Outcome> outcomes) {
    Map<String, Double> means =
        outcomes.stream()
            .collect(
                Collectors.groupingBy(
                    Outcome::name,
                    LinkedHashMap::new,
                    Collectors.averagingDouble(Outcome::tagScore)));
    List<String> scores =
        means.entrySet().stream()
            .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
            .map(each -> each.getKey() + " " + HtmlPage.decimal(each.getValue()))
            .toList();
    return new Verdict("Tag score: " + Wording.and(scores) + ".", List.of());
  }

  @Override
  public List<Sheet> write(HtmlPage page, Function<Method, Outcome> outcomes) {
    List<Method> tested =
        methods.stream().anyMatch(this::isBaseline)
            ? methods.stream().filter(method -> !isBaseline(method)).toList()
            : List.of();
    List<Difference> leads =
        Difference.holm(
            tested.stream()
                .map(
                    method ->
                        Difference.of(
                            outcomes.apply(method).tagScores(),
                            outcomes.apply(baseline).tagScores()))
                .toList());
    Sheet scores = new Sheet("scores");
    Sheet tests = new Sheet("tests");
    List<List<Object>> rows = new ArrayList<>();
    for (Method method : methods) {
      Outcome outcome = outcomes.apply(method);
      Estimate score = Estimate.of(outcome.tagScores());
      scores.row().with("method", method.name()).with("tagScore", score.mean());
      scores.with("tagScoreLow", score.low()).with("tagScoreHigh", score.high());
      scores.with("clusters", outcome.mean().clusters());
      Object lead = Double.NaN;
      if (tested.contains(method)) {
        Difference difference = leads.get(tested.indexOf(method));
        tests.row().with("method", method.name()).with("baseline", baseline.name());
        tests.with("measure", "tagScore").with(difference);
        lead = Cells.of(difference);
      }
      rows.add(
          List.of(
              method.name(),
              Cells.of(score),
              lead,
              Cells.count(Estimate.of(outcome.byTopic(Scores::clusters)))));
    }
    page.heading("Scores");
    page.paragraph(
        "Under each mean stands its 95% bootstrap interval. "
            + Cells.TEST
            + " The p values have Holm's correction.");
    page.table(List.of("Method", "Tag score", "Against " + baseline.name(), "Entries"), rows);
    if (leads.stream().anyMatch(Difference::isLostToCorrection)) {
      page.paragraph(
          "† The interval excludes 0, but it is for one test; the corrected p allows for several.");
    }
    return List.of(scores, tests);
  }

  private boolean isBaseline(Method method) {
    return method.name().equals(baseline.name());
  }
}
