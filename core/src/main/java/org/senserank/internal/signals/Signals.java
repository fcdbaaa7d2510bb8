package org.senserank.internal.signals;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.math.Affinity;

/** The signals of one result list. Each is read from the results at most once. */
public final class Signals {
  private final Hits hits;
  private final TermRows terms;
  private final Map<SignalSource, Features> features = new HashMap<>();

  public Signals(Hits hits) {
    this.hits = hits;
    terms = new TermRows(hits);
  }

  /**
   * The weighted affinities among some results, of the signals that have weight and tie any two of
   * them. Only the weights' ratios matter: the heaviest of those signals gets 1.
   */
  public Map<SignalSource, Affinity> among(int[] members, Map<SignalSource, Double> weights) {
    Map<SignalSource, Affinity> affinities = new LinkedHashMap<>();
    double unit = 0;
    for (Map.Entry<SignalSource, Double> signal : heaviestFirst(weights)) {
      if (signal.getValue() > 0 && hasInput(signal.getKey())) {
        unit = affinities.isEmpty() ? signal.getValue() : unit;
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
