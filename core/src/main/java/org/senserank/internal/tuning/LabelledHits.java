package org.senserank.internal.tuning;

import java.util.Arrays;
import java.util.Map;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.NearDuplicates;
import org.senserank.internal.math.Indexes;
import org.senserank.internal.senses.Comparison;
import org.senserank.internal.signals.SignalSource;
import org.senserank.internal.signals.Signals;

/** An analysed result list with its true senses. For one thread at a time. */
public final class LabelledHits {
  private final Hits hits;
  private final Signals signals;
  private final int[] senses;
  private final int[] distinct;

  private LabelledHits(Hits hits, int[] senses, int[] distinct) {
    this.hits = hits;
    this.senses = senses;
    this.distinct = distinct;
    signals = new Signals(hits);
  }

  /** A hit's sense is negative if it is unknown. */
  public static LabelledHits of(Hits hits, int[] senses) {
    int[] all = Indexes.upTo(hits.size());
    return new LabelledHits(hits, senses, NearDuplicates.without(all, hits.originals()));
  }

  /** The hits that are grouped: all but duplicates. */
  int[] rows() {
    return distinct.clone();
  }

  int sense(int hit) {
    return senses[hit];
  }

  boolean hasInput(SignalSource signal) {
    return signals.hasInput(signal);
  }

  Comparison compare(int[] rows, Map<SignalSource, Double> weights) {
    return Comparison.of(hits, signals, weights, rows, stage -> {});
  }

  /** The sense at each place in the comparison's sample. */
  int[] sensesIn(Comparison comparison) {
    int[] sampled = new int[comparison.sample().size()];
    Arrays.setAll(sampled, place -> senses[comparison.sampledHit(place)]);
    return sampled;
  }
}
