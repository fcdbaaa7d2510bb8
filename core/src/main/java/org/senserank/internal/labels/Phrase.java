package org.senserank.internal.labels;

import com.carrotsearch.hppc.IntArrayList;
import org.senserank.internal.analysis.Corpus;

/**
 * A sequence of terms, and all the places where the results have it.
 *
 * @param keyTokens the tokens of the term that it grew from, ascending
 * @param before how many terms come before that one
 * @param after how many come after it
 */
record Phrase(IntArrayList keyTokens, int before, int after) {
  static Phrase ofTerm(int number, Mentions mentions) {
    IntArrayList tokens = new IntArrayList();
    for (int token = mentions.first(number); token != Mentions.END; token = mentions.next(token)) {
      tokens.add(token);
    }
    return new Phrase(tokens, 0, 0);
  }

  int length() {
    return before + 1 + after;
  }

  int occurrences() {
    return keyTokens.size();
  }

  int keyToken(int occurrence) {
    return keyTokens.get(occurrence);
  }

  int first(int occurrence) {
    return keyTokens.get(occurrence) - before;
  }

  int last(int occurrence) {
    return keyTokens.get(occurrence) + after;
  }

  int[] terms(Corpus corpus) {
    int[] terms = new int[length()];
    for (int i = 0; i < terms.length; i++) {
      terms[i] = corpus.term(first(0) + i);
    }
    return terms;
  }
}
