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
    return shared(starts, parts.buffer, ids.size(), termWeights);
  }

  /** Drops the parts that one term has, and numbers the others anew. */
  private static WordParts shared(int[] starts, int[] parts, int partCount, float[] termWeights) {
    int[] numbers = new int[partCount];
    for (int at = 0; at < starts[termWeights.length]; at++) {
      numbers[parts[at]]++;
    }
    int shared = 0;
    for (int part = 0; part < partCount; part++) {
      numbers[part] = numbers[part] > 1 ? shared++ : -1;
    }
    float[] weights = new float[shared];
    Arrays.fill(weights, Float.MAX_VALUE);
    int kept = 0;
    for (int term = 0, at = 0; term < termWeights.length; term++) {
      for (; at < starts[term + 1]; at++) {
        int number = numbers[parts[at]];
        if (number >= 0) {
          parts[kept++] = number;
          weights[number] = Math.min(weights[number], termWeights[term]);
        }
      }
      starts[term + 1] = kept;
    }
    return new WordParts(starts, parts, weights);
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
      counts.add(parts[at], count);
    }
  }
}
