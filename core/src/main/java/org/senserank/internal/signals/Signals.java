package org.senserank.internal.signals;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.math.Affinity;

/** The signals of one result list. Each is read from the results at most once. */
public final class Signals {
  /** The most that a signal weighs, in units. */
  private static final double HEAVIEST = 3;

  private final Hits hits;
  private final TermRows terms;
  private final Map<SignalSource, Features> features = new HashMap<>();

  public Signals(Hits hits) {
    this.hits = hits;
    terms = new TermRows(hits);
  }

  /**
   * The weighted affinities among some results, of the signals that have weight and tie any two of
   * them. Only the weights' ratios matter.
   */
  public Map<SignalSource, Affinity> among(int[] members, Map<SignalSource, Double> weights) {
    Map<SignalSource, Affinity> affinities = new LinkedHashMap<>();
    double unit = 0;
    for (Map.Entry<SignalSource, Double> signal : heaviestFirst(weights)) {
      if (signal.getValue() > 0 && hasInput(signal.getKey())) {
        unit = affinities.isEmpty() ? unitWeight(signal.getValue(), weights) : unit;
        Affinity affinity =
            features
                .computeIfAbsent(signal.getKey(), source -> source.read(hits, terms))
                .among(members, (float) (signal.getValue() / unit));
        if (affinity != null) {
          affinities.put(signal.getKey(), affinity);
        }
        hits.checkCancelled();
      }
    }
    return affinities;
  }

  /**
   * The weight that counts as 1. It is the text's, so that adding a signal leaves the text's
   * affinity as the model knows it, unless the heaviest signal present is lighter or far heavier.
   */
  private static double unitWeight(double heaviest, Map<SignalSource, Double> weights) {
    double text =
        weights.entrySet().stream()
            .filter(signal -> signal.getKey().readsText())
            .mapToDouble(Map.Entry::getValue)
            .max()
            .orElse(0);
    return Math.max(heaviest / HEAVIEST, Math.min(heaviest, text));
  }

  /** Whether any result has something that the signal reads. */
  public boolean hasInput(SignalSource signal) {
    return IntStream.range(0, hits.size()).anyMatch(hit -> signal.hasInput(hits.document(hit)));
  }

  private static Iterable<Map.Entry<SignalSource, Double>> heaviestFirst(
      Map<SignalSource, Double> weights) {
    return weights.entrySet().stream()
        .sorted(Map.Entry.<SignalSource, Double>comparingByValue().reversed())
        .toList();
  }
}
