package org.senserank.evaluation.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.senserank.Signal;
import org.senserank.evaluation.Fixtures;
import org.senserank.evaluation.Outcome;
import org.senserank.evaluation.methods.Methods;
import org.senserank.evaluation.metrics.Difference;
import org.senserank.evaluation.metrics.Scores;
import org.senserank.evaluation.report.Comparison.Question;

class VerdictTest {
  // The gains 0.2, 0.3 and 0.4 have t = 5.196 on 2 degrees of freedom, whose 97.5% point is 4.303.
  private static final Outcome HIGH = withAri(0.3, 0.4, 0.5);
  private static final Outcome LOW = withAri(0.1, 0.1, 0.1);
  private static final Outcome MIXED = withAri(0.6, 0.1, 0.8);
  private static final String CLEAR = "0.300 ARI (95% interval 0.052 to 0.548, p = 0.035)";

  @Test
  void itSaysWhichSideLeadsByHowMuchAndHowSurely() {
    Verdict verdict =
        of(
            Comparison.of(Question.PAPER, HIGH, LOW),
            Comparison.of(Question.SIGNALS, HIGH, LOW),
            Comparison.of(Question.ADDING_LINKS, HIGH, LOW));
    assertThat(verdict.headline()).isEqualTo("Content does better than links here.");
    assertThat(verdict.sentences().get(0)).contains("content leads by " + CLEAR, "scores 0.400");
    assertThat(verdict.sentences().get(1))
        .contains("0.400 on content (terms) and 0.100 on links (rank and site)");
    assertThat(verdict.sentences().get(2)).contains("score 0.400", "gains " + CLEAR);
  }

  @Test
  void aLeadOfLinksAndALossArePositiveAmounts() {
    Verdict verdict =
        of(
            Comparison.of(Question.PAPER, LOW, HIGH),
            Comparison.of(Question.ADDING_LINKS, LOW, HIGH));
    assertThat(verdict.headline()).isEqualTo("Links do better than content here.");
    assertThat(verdict.sentences().get(0)).contains("links lead by " + CLEAR);
    assertThat(verdict.sentences().get(1)).contains("loses " + CLEAR);
  }

  @Test
  void itClaimsNoMoreThanTheTestsShow() {
    Comparison unclear = Comparison.of(Question.PAPER, HIGH, MIXED);
    Comparison content = Comparison.of(Question.SIGNALS, HIGH, LOW);
    assertThat(of(unclear).headline()).startsWith("Neither");
    assertThat(of(unclear).sentences().get(0)).contains("neither clearly leads", "at -0.100");
    assertThat(of(unclear, content).headline()).contains("not every comparison is clear");
    assertThat(of(Comparison.of(Question.PAPER, LOW, HIGH), content).headline())
        .contains("links in others");
    assertThat(of(Comparison.of(Question.PAPER, withAri(0.9), withAri(0.1))).sentences().get(0))
        .contains("neither clearly leads", "one topic allows no test");
  }

  @Test
  void anIntervalThatOnlyTheCorrectionOverrulesIsMarked() {
    Difference alone = Comparison.of(Question.PAPER, HIGH, LOW).lead();
    assertThat(Cells.of(alone).text()).doesNotContain("†");
    assertThat(Cells.of(Difference.holm(List.of(alone, alone)).get(0)).text())
        .isEqualTo("+0.300† 0.052 to 0.548, p = 0.070");
  }

  private static Verdict of(Comparison... comparisons) {
    return Verdict.of(
        List.of(comparisons),
        new SignalGroups(List.of(Signal.TERMS), List.of(Signal.RANK, Signal.SITE)));
  }

  private static Outcome withAri(double... byTopic) {
    return new Outcome(
        Methods.named("AllInOne"),
        Arrays.stream(byTopic)
            .mapToObj(
                ari ->
                    new Outcome.Answer(Fixtures.topicOf(0), List.of(), new Scores(0, 0, ari, 0, 1)))
            .toList());
  }
}
