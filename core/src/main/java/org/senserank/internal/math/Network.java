package org.senserank.internal.math;

import java.util.Arrays;

/**
 * A small neural network that estimates a probability: one layer of rectified units, beside a
 * linear term. With no units it is a plain regression. Immutable.
 *
 * <p>The weights are one row for each unit and a last one for the linear term, each of a weight for
 * every input and a bias. The units' weights in the output follow.
 */
public final class Network {
  /** Far past any fitted number, and far enough from overflow. A file may hold no larger one. */
  public static final float MAX_WEIGHT = 1e4f;

  private final int inputs;
  private final int units;
  private final float[] weights;

  public Network(int inputs, int units, float[] weights) {
    if (weights.length != weightCount(inputs, units)) {
      throw new IllegalArgumentException(
          "expected " + weightCount(inputs, units) + " weights, but there are " + weights.length);
    }
    this.inputs = inputs;
    this.units = units;
    this.weights = weights.clone();
  }

  public static int weightCount(int inputs, int units) {
    return (units + 1) * (inputs + 1) + units;
  }

  public int inputs() {
    return inputs;
  }

  public int units() {
    return units;
  }

  public float[] weights() {
    return weights.clone();
  }

  /** The probability for one case. */
  public float predict(float... input) {
    return predict(new float[0][], input, 1)[0];
  }

  /**
   * The probability for each of many cases.
   *
   * @param columns the first inputs, each with a value for every case
   * @param shared the remaining inputs, which are the same for all cases
   */
  public float[] predict(float[][] columns, float[] shared, int cases) {
    float[] scores = new float[cases];
    float[] sums = new float[cases];
    Dense.combine(columns, weights, units * (inputs + 1), 1, scores, cases);
    for (int unit = 0; unit < units; unit++) {
      Dense.combine(columns, weights, unit * (inputs + 1), 1, sums, cases);
      addRectified(sums, bias(unit, shared), weights[weights.length - units + unit], scores);
    }
    float bias = bias(units, shared);
    for (int i = 0; i < cases; i++) {
      scores[i] = probability(scores[i] + bias);
    }
    return scores;
  }

  /** Shaped like the logistic function, but without its costly exponential. */
  public static float probability(float score) {
    return 0.5f + 0.5f * score / (float) Math.sqrt(4 + score * score);
  }

  /** How the log loss of a {@link #probability} changes with its score. */
  public static double lossSlope(float score, float target) {
    return (probability(score) - target) * 2 / Math.sqrt(4 + score * score);
  }

  private static void addRectified(float[] sums, float bias, float weight, float[] scores) {
    float half = weight / 2;
    for (int i = 0; i < scores.length; i++) {
      float sum = sums[i] + bias;
      scores[i] += half * (sum + Math.abs(sum));
    }
  }

  private float bias(int row, float[] shared) {
    int end = row * (inputs + 1) + inputs;
    return weights[end] + Dense.dot(Arrays.copyOfRange(weights, end - shared.length, end), shared);
  }
}
