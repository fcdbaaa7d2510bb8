package org.senserank.internal.linkrank;

/** The Jensen-Shannon divergence and kernel of two PageRank values. */
public final class JensenShannon {
  private static final double LN_2 = Math.log(2);

  private JensenShannon() {}

  /** The paper's equation 1: from 0 for equal ranks to (p + q) / 2 x ln 2. Neither is negative. */
  public static double divergence(double p, double q) {
    double mean = p / 2 + q / 2;
    return Math.max(0, (relativeEntropy(p, mean) + relativeEntropy(q, mean)) / 2);
  }

  /** ln 2 minus the divergence, scaled to be 1 for equal ranks. At least 0.5 for probabilities. */
  public static double kernel(double p, double q) {
    return 1 - divergence(p, q) / LN_2;
  }

  private static double relativeEntropy(double p, double mean) {
    return p < Double.MIN_NORMAL ? 0 : p * Math.log(p / mean);
  }
}
