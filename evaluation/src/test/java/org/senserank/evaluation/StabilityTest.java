package org.senserank.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.senserank.Options;
import org.senserank.TermStatistics;
import org.senserank.evaluation.data.Grouping;
import org.senserank.evaluation.methods.Clusterer;
import org.senserank.evaluation.methods.Method;

class StabilityTest {
  private static final TermStatistics THOUSAND_EACH = each(1000);

  @Test
  void clustersThatDependOnIdsAloneNeverMove() {
    assertThat(of((hits, options) -> Grouping.byKey(hits.size(), i -> hits.get(i).id().length())))
        .isEqualTo(new Stability(1, 1));
    assertThat(of((hits, options) -> Grouping.byKey(hits.size(), i -> 0)))
        .isEqualTo(new Stability(1, 1));
  }

  @Test
  void clustersThatDependOnPlacesMoveWhenHitsGo() {
    Clusterer byPlace = (hits, options) -> Grouping.byKey(hits.size(), i -> i % 2);
    Stability stability = of(byPlace);
    assertThat(stability.counts()).isEqualTo(1);
    assertThat(stability.hits()).isLessThan(0.5);
    assertThat(of(byPlace)).isEqualTo(stability);
  }

  @Test
  void clustersThatDependOnExactCountsMoveWithThem() {
    Stability stability =
        of(
            (hits, options) -> {
              List<String> ids = hits.stream().map(hit -> hit.id()).toList();
              long[] counts = options.statistics().count(ids).frequencies();
              return Grouping.byKey(hits.size(), i -> counts[i]);
            });
    assertThat(stability).isEqualTo(new Stability(0, 1));
  }

  @Test
  void largeAndSmallCountsMoveByFivePercent() {
    List<String> words = IntStream.range(0, 4000).mapToObj(i -> "word" + i).toList();
    assertThat(Stability.moved(THOUSAND_EACH, 1).count(words).frequencies())
        .containsOnly(950, 1050);
    long[] small = Stability.moved(each(4), 1).count(words).frequencies();
    assertThat(
            Arrays.stream(small)
                .mapToDouble(count -> Math.abs(count - 4) / 4.0)
                .average()
                .orElseThrow())
        .isCloseTo(0.05, within(0.005));
  }

  @Test
  void titleCountsAndOccurrencesMoveWithTheirWord() {
    TermStatistics statistics =
        words ->
            new TermStatistics.Counts(
                10_000, new long[] {1000}, new long[] {100}, new long[] {2000});
    TermStatistics.Counts moved = Stability.moved(statistics, 1).count(List.of("word"));

    assertThat(moved.titleFrequencies()).containsExactly(moved.frequencies()[0] / 10);
    assertThat(moved.occurrences()).containsExactly(moved.frequencies()[0] * 2);
  }

  private static TermStatistics each(long count) {
    return words ->
        new TermStatistics.Counts(
            10_000, LongStream.generate(() -> count).limit(words.size()).toArray());
  }

  private static Stability of(Clusterer clusterer) {
    Experiment experiment =
        new Experiment(
            List.of(Fixtures.topicOf(new int[100])),
            Options.builder().statistics(THOUSAND_EACH).build());
    return Stability.of(experiment, experiment.run(new Method("test", clusterer, Set.of())));
  }
}
