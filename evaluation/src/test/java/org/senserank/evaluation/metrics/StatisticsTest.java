package org.senserank.evaluation.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StatisticsTest {
  @Test
  void theIntervalOfManyValuesIsTheNormalOne() {
    Estimate estimate = Estimate.of(IntStream.range(0, 400).mapToDouble(i -> i % 2).toArray());
    assertThat(estimate.mean()).isEqualTo(0.5);
    assertThat(estimate.low()).isCloseTo(0.5 - 1.96 * 0.025, within(0.003));
    assertThat(estimate.high()).isCloseTo(0.5 + 1.96 * 0.025, within(0.003));
  }

  /** Student's sleep data, for which t is 4.062 with 9 degrees of freedom. */
  @Test
  void theTestIsPaired() {
    Difference difference =
        Difference.of(
            new double[] {1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4},
            new double[] {0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0});
    assertThat(difference.gain().mean()).isCloseTo(1.58, within(1e-9));
    assertThat(difference.p()).isCloseTo(0.002833, within(1e-6));
  }

  @Test
  void equalMethodsAndSingleTopicsProveNothing() {
    assertThat(Difference.of(new double[] {1, 2}, new double[] {1, 2}).p()).isEqualTo(1);
    assertThat(Difference.of(new double[] {1}, new double[] {0}).p()).isNaN();
  }

  @Test
  void holmStepsDown() {
    Estimate any = new Estimate(0, 0, 0);
    assertThat(
            Difference.holm(Stream.of(0.04, 0.01, 0.03).map(p -> new Difference(any, p)).toList()))
        .map(Difference::p)
        .containsExactly(0.06, 0.03, 0.06);
  }
}
