package org.senserank.internal.signals;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import java.util.Arrays;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.math.RowSums;

/**
 * What different terms have in common: the first letters of a word, or a Han character. Short texts
 * share few whole terms, and stemmers miss derived words and compounds.
 */
final class WordParts {
  private static final int PREFIX_LENGTH = 5;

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
    LongIntHashMap ids = new LongIntHashMap(corpus.termCount());
    IntArrayList parts = new IntArrayList(corpus.termCount());
    int[] starts = new int[corpus.termCount() + 1];
    for (int term = 0; term < corpus.termCount(); term++) {
      String word = corpus.spelling(term);
      if (Character.isIdeographic(word.charAt(0))) {
        word.codePoints().forEach(character -> parts.add(idOf(character, ids)));
      } else if (word.length() >= PREFIX_LENGTH) {
        long prefix = 0;
        for (int at = 0; at < PREFIX_LENGTH; at++) {
          prefix = prefix * Character.MAX_CODE_POINT + word.charAt(at);
        }
        parts.add(idOf(prefix, ids));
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

  private static int idOf(long key, LongIntHashMap ids) {
    int slot = ids.indexOf(key);
    if (ids.indexExists(slot)) {
      return ids.indexGet(slot);
    }
    ids.indexInsert(slot, key, ids.size());
    return ids.size() - 1;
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
