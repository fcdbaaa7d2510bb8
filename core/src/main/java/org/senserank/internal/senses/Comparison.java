package org.senserank.internal.senses;

import java.util.Collection;
import java.util.Map;
import java.util.function.Consumer;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.math.Affinity;
import org.senserank.internal.math.Embedding;
import org.senserank.internal.signals.SignalSource;
import org.senserank.internal.signals.Signals;

/**
 * Some results compared with each other: all that is known of them before the model is asked.
 *
 * @param rows the results, as hits
 * @param signals their affinities
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Comparison(
    int[] rows, Collection<Affinity> signals, Sample sample, PairFeatures features) {
  /**
   * Fuses the signals, and embeds a sample spectrally.
   *
   * @param stageEnd is told the name of each stage as it ends
   */
  public static Comparison of(
      Hits hits,
      Signals signals,
      Map<SignalSource, Double> weights,
      int[] rows,
      Consumer<String> stageEnd) {
    Map<SignalSource, Affinity> affinities = signals.among(rows, weights);
    Sample sample = Sample.of(affinities, rows.length, row -> hits.document(rows[row]).id());
    stageEnd.accept("signals");
    Embedding embedding = Embedding.of(sample.affinity(), hits::checkCancelled);
    PairFeatures features = PairFeatures.of(sample, embedding, hits);
    stageEnd.accept("embed");
    return new Comparison(rows, affinities.values(), sample, features);
  }

  /** The hit at a place in the sample. */
  public int sampledHit(int place) {
    return rows[sample.rows()[place]];
  }
}
