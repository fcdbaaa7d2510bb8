package org.senserank.internal.signals;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
    return Math.max(heaviest / HEAVIEST, Math.min(heaviest, textWeight(weights)));
  }

  /** The weight of the heaviest signal that reads the text. */
  public static double textWeight(Map<SignalSource, Double> weights) {
    double text = 0;
    for (Map.Entry<SignalSource, Double> signal : weights.entrySet()) {
      text = signal.getKey().readsText() ? Math.max(text, signal.getValue()) : text;
    }
    return text;
  }

  /** Whether any result has something that the signal reads. */
  public boolean hasInput(SignalSource signal) {
    for (int hit = 0; hit < hits.size(); hit++) {
      if (signal.hasInput(hits.document(hit))) {
        return true;
      }
    }
    return false;
  }

  private static Iterable<Map.Entry<SignalSource, Double>> heaviestFirst(
      Map<SignalSource, Double> weights) {
    List<Map.Entry<SignalSource, Double>> signals = new ArrayList<>(weights.entrySet());
    signals.sort((a, b) -> Double.compare(b.getValue(), a.getValue()));
    return signals;
  }
}
