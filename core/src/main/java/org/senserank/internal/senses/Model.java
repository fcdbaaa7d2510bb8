package org.senserank.internal.senses;

import java.util.Map;
import org.senserank.internal.math.Network;

/**
 * The fitted numbers of the grouping.
 *
 * @param signalScales by a signal's key, what its weight is multiplied by; 1 if absent
 * @param pairs from {@link PairFeatures}, how likely two results are to belong together
 * @param members from {@link SampleGrouping#memberInputs}, the share of a result's group that has
 *     its sense
 * @param ambiguity from {@link SampleGrouping#listInputs}, the chance that a list holds several
 *     senses
 */
public record Model(
    Map<String, Double> signalScales, Network pairs, Network members, Network ambiguity) {
  public Model {
    signalScales = Map.copyOf(signalScales);
  }

  public double scale(String signal) {
    return signalScales.getOrDefault(signal, 1.0);
  }
}
