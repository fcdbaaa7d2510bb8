package org.senserank.internal.labels;

import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.Vocabulary;

/**
 * What the collection's counts say of each term of the vocabulary. Ratios are taken against the
 * list's usual term, so that they mean the same in any collection. All are 0 without counts.
 */
final class IndexEvidence {
  /** A term's ratios are drawn to the usual ones as if by this many further documents. */
  private static final float PRIOR_DOCUMENTS = 5;

  /** Keeps the logarithm of repeats finite where texts are too short to repeat any word. */
  private static final float LEAST_REPEATS = 0.05f;

  private final boolean hasDocFreqs;
  private final boolean hasTitleCounts;
  private final float[] idfs;
  private final float[] logLifts;
  private final float[] titleRatios;
  private final float[] burstiness;

  IndexEvidence(Hits hits, boolean hasTitles) {
    Vocabulary vocabulary = hits.vocabulary();
    int size = vocabulary.size();
    idfs = new float[size];
    logLifts = new float[size];
    titleRatios = new float[size];
    burstiness = new float[size];
    hasDocFreqs = vocabulary.knowsCommonWords();
    float usualTitleShare = 0;
    float usualRepeats = 0;
    for (int number = 0; hasDocFreqs && number < size; number++) {
      usualTitleShare +=
          (float) vocabulary.titleDocFreq(number) / vocabulary.docFreq(number) / size;
      usualRepeats += repeats(vocabulary, number) / size;
    }
    hasTitleCounts = hasTitles && usualTitleShare > 0;
    float documents = vocabulary.collectionSize();
    float highestIdf = Logs.of(documents);
    for (int number = 0; hasDocFreqs && number < size; number++) {
      float docFreq = Math.min(documents, (float) vocabulary.docFreq(number));
      float trust = docFreq / (docFreq + PRIOR_DOCUMENTS);
      float idf = Logs.of(documents / docFreq);
      idfs[number] = idf / highestIdf;
      logLifts[number] = idf + Logs.of((float) vocabulary.holders(number) / hits.size());
      if (hasTitleCounts) {
        float share = vocabulary.titleDocFreq(number) / docFreq;
        titleRatios[number] = Logs.of(1 + trust * (share / usualTitleShare - 1) + LEAST_REPEATS);
      }
      float excess = trust * (repeats(vocabulary, number) - usualRepeats);
      burstiness[number] = Logs.of(1 + excess / (usualRepeats + LEAST_REPEATS));
    }
  }

  private static float repeats(Vocabulary vocabulary, int number) {
    return Math.max(0, vocabulary.mentionsPerDocument(number) - 1);
  }

  boolean hasDocFreqs() {
    return hasDocFreqs;
  }

  boolean hasTitleCounts() {
    return hasTitleCounts;
  }

  float idf(int number) {
    return idfs[number];
  }

  float logLift(int number) {
    return logLifts[number];
  }

  float titleRatio(int number) {
    return titleRatios[number];
  }

  float burstiness(int number) {
    return burstiness[number];
  }
}
