package org.senserank.internal.signals;

import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.senserank.Signal;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.math.Affinity;

/** The signals of one result list. Each is read from the results at most once. */
public final class Signals {
  /** The {@link #noise} of most signals. */
  public static final float USUAL_NOISE = 0.12f;

  private final Hits hits;
  private final Map<Signal, Features> features = new EnumMap<>(Signal.class);
  private @Nullable SparseFeatures terms;

  public Signals(Hits hits) {
    this.hits = hits;
  }

  /** The weighted affinities among some results, of the signals that have weight and input. */
  public Map<Signal, Affinity> among(int[] members) {
    double heaviest = 0;
    for (Signal signal : Signal.values()) {
      heaviest = Math.max(heaviest, hits.options().weight(signal));
    }
    Map<Signal, Affinity> affinities = new EnumMap<>(Signal.class);
    for (Signal signal : Signal.values()) {
      double weight = hits.options().weight(signal);
      if (weight > 0) {
        Affinity affinity =
            features
                .computeIfAbsent(signal, this::read)
                .among(members, (float) (weight / heaviest));
        if (affinity != null) {
          affinities.put(signal, affinity);
        }
        hits.options().checkpoint().run();
      }
    }
    return affinities;
  }

  /**
   * How much of a signal's affinity unrelated results have by chance. Nearly all pages share some
   * link, and they share common words unless the collection has shown which those are.
   */
  public float noise(Signal signal) {
    return switch (signal) {
      case LINKS -> 0.4f;
      case TERMS, TOPICS -> hits.vocabulary().knowsCommonWords() ? USUAL_NOISE : 0.18f;
      default -> USUAL_NOISE;
    };
  }

  /** The weight of the words that two results share: 1 for a usual word, used once by each. */
  public float sharedWords(int a, int b) {
    float usual = hits.vocabulary().usualRarity();
    return usual > 0 ? terms().dot(a, b) / (usual * usual) : 0;
  }

  /** For each result, the term-graph topic that it draws on most, or -1. */
  public int[] strongestTopics() {
    SparseFeatures topics = TopicsSignal.of(hits, terms());
    int[] strongest = new int[hits.size()];
    for (int hit = 0; hit < strongest.length; hit++) {
      int best = -1;
      for (int entry = topics.rowStart(hit); entry < topics.rowStart(hit + 1); entry++) {
        best = best < 0 || topics.value(entry) > topics.value(best) ? entry : best;
      }
      strongest[hit] = best < 0 ? -1 : topics.column(best);
    }
    return strongest;
  }

  private Features read(Signal signal) {
    return switch (signal) {
      case TERMS -> terms();
      case TOPICS -> TopicsSignal.of(hits, terms());
      case RANK -> RankSignal.of(hits);
      case SITE -> SiteSignal.of(hits);
      case LINKS -> LinksSignal.of(hits);
      case VECTORS -> new VectorsSignal(hits);
    };
  }

  private SparseFeatures terms() {
    if (terms == null) {
      terms = TermsSignal.of(hits);
    }
    return terms;
  }
}
