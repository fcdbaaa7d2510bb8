package org.senserank.evaluation.metrics;

import java.util.Arrays;
import java.util.SplittableRandom;

/** A mean over topics, with its 95% interval. */
public record Estimate(double mean, double low, double high) {
  /** How often the topics are drawn again. */
  public static final int RESAMPLES = 10_000;

  private static final int TAIL = RESAMPLES / 40;

  /** Takes one value for each topic, and gives the percentile bootstrap interval. */
  public static Estimate of(double[] values) {
    SplittableRandom random = new SplittableRandom(0);
    double[] means = new double[RESAMPLES];
    for (int sample = 0; sample < RESAMPLES; sample++) {
      double sum = 0;
      for (int draw = 0; draw < values.length; draw++) {
        sum += values[random.nextInt(values.length)];
      }
      means[sample] = sum / values.length;
    }
    Arrays.sort(means);
    return new Estimate(
        Arrays.stream(values).average().orElseThrow(), means[TAIL], means[RESAMPLES - 1 - TAIL]);
  }
}
