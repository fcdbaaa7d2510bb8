package org.senserank.internal.tuning;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.senserank.internal.signals.SignalSource;

/**
 * One labelled query.
 *
 * @param set its data set's name; each set weighs the same
 * @param counted its results with the collection's word counts
 * @param uncounted the same without, as a caller with no index has them
 * @param weights the signals' weights, before the model scales them
 */
public record TrainingTopic(
    String set, LabelledHits counted, LabelledHits uncounted, Map<SignalSource, Double> weights) {

  /** The signals that have weight and input here, but that many collections lack. */
  List<SignalSource> optionalSignals() {
    return weights.entrySet().stream()
        .filter(each -> each.getValue() > 0 && !each.getKey().readsText())
        .map(Map.Entry::getKey)
        .filter(counted::hasInput)
        .toList();
  }

  /** The scaled weights of the signals that read text, and of these others. */
  Map<SignalSource, Double> weightsWith(
      List<SignalSource> optional, Map<SignalSource, Double> scales) {
    Map<SignalSource, Double> scaled = new LinkedHashMap<>();
    weights.forEach(
        (signal, weight) -> {
          if (signal.readsText() || optional.contains(signal)) {
            scaled.put(signal, weight * scales.getOrDefault(signal, 1.0));
          }
        });
    return scaled;
  }
}
