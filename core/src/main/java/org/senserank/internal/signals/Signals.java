package org.senserank.internal.signals;

import java.util.LinkedHashMap;
import java.util.Map;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.math.Affinity;

/** The signals of one result list. Each is read from the results at most once. */
public final class Signals {
  /** The {@link #noise} of most signals. */
  public static final float USUAL_NOISE = 0.12f;

  private final Hits hits;
  private final Map<SignalSource, Double> weights;
  private final Map<SignalSource, Features> features = new LinkedHashMap<>();
  private final TermRows terms;

  public Signals(Hits hits, Map<SignalSource, Double> weights) {
    this.hits = hits;
    this.weights = weights;
    terms = new TermRows(hits);
  }

  /** The weighted affinities among some results, of the signals that have weight and input. */
  public Map<SignalSource, Affinity> among(int[] members) {
    double heaviest = weights.values().stream().mapToDouble(weight -> weight).max().orElse(0);
    Map<SignalSource, Affinity> affinities = new LinkedHashMap<>();
    weights.forEach(
        (signal, weight) -> {
          if (weight > 0) {
            Affinity affinity =
                features
                    .computeIfAbsent(signal, unread -> unread.read(hits, terms))
                    .among(members, (float) (weight / heaviest));
            if (affinity != null) {
              affinities.put(signal, affinity);
            }
            hits.checkCancelled();
          }
        });
    return affinities;
  }

  /** Whether any signal that reads the text has weight. */
  public boolean readsText() {
    return weights.entrySet().stream()
        .anyMatch(each -> each.getValue() > 0 && isText(each.getKey()));
  }

  private static boolean isText(SignalSource signal) {
    return signal instanceof TermsSignal || signal instanceof TopicsSignal;
  }

  /** How much of a signal's affinity unrelated results have by chance. */
  public float noise(SignalSource signal) {
    if (signal instanceof LinksSignal) {
      return 0.4f;
    }
    return isText(signal) && !hits.vocabulary().knowsCommonWords() ? 0.18f : USUAL_NOISE;
  }

  /** The weight of the words that two results share: 1 for a usual word, used once by each. */
  public float sharedWords(int a, int b) {
    float usual = hits.vocabulary().usualRarity();
    return usual > 0 ? terms.get().dot(a, b) / (usual * usual) : 0;
  }
}
