package org.senserank.internal.signals;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.IdTable;
import org.senserank.internal.math.RowSums;

/**
 * What different terms have in common: the first letters of a word, or a Han character. Short texts
 * share few whole terms, and stemmers miss derived words and compounds.
 */
final class WordParts {

  /** The parts of term t are those from {@code starts[t]} up to {@code starts[t + 1]}. */
  private final int[] starts;

  private final int[] parts;
  private final float[] weights;

  private WordParts(int[] starts, int[] parts, float[] weights) {
    this.starts = starts;
    this.parts = parts;
    this.weights = weights;
  }

  /** Finds the parts that several terms have. A part is as rare as the commonest of them. */
  static WordParts of(Corpus corpus, float[] termWeights) {
    IdTable ids = new IdTable(corpus.termCount());
    IntArrayList parts = new IntArrayList(corpus.termCount());
    int[] starts = new int[corpus.termCount() + 1];
    for (int term = 0; term < corpus.termCount(); term++) {
      long prefix = corpus.prefix(term);
      if (prefix == Corpus.IDEOGRAPHIC) {
        corpus.spelling(term).codePoints().forEach(character -> parts.add(ids.add(character)));
      } else if (prefix != Corpus.NO_PREFIX) {
        parts.add(ids.add(prefix));
      }
      starts[term + 1] = parts.size();
    }
    float[] weights = new float[ids.size()];
    int[] termCounts = new int[ids.size()];
    Arrays.fill(weights, Float.MAX_VALUE);
    for (int term = 0; term < corpus.termCount(); term++) {
      for (int at = starts[term]; at < starts[term + 1]; at++) {
        termCounts[parts.get(at)]++;
        weights[parts.get(at)] = Math.min(weights[parts.get(at)], termWeights[term]);
      }
    }
    for (int part = 0; part < weights.length; part++) {
      weights[part] = termCounts[part] > 1 ? weights[part] : 0;
    }
    return new WordParts(starts, parts.buffer, weights);
  }

  int size() {
    return weights.length;
  }

  float weight(int part) {
    return weights[part];
  }

  /** Adds a term's count to each of its parts that another term has too. */
  void count(int term, float count, RowSums counts) {
    for (int at = starts[term]; at < starts[term + 1]; at++) {
      if (weights[parts[at]] > 0) {
        counts.add(parts[at], count);
      }
    }
  }
}
