package org.senserank.internal.analysis;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The words of one document, each with its place in its passage. Reused for the next one. */
final class WordBuffer {
  private Word[] words = new Word[64];
  private int[] starts = new int[64];
  private int size;
  private int stopWords;
  private final Map<String, Word> uncached = new HashMap<>();
  private final Pieces pieces = new Pieces();

  /** Adds a word of the text that begins at {@code offset}. A stop word is only counted. */
  void add(Word word, int offset) {
    addAt(word, offset + word.start());
  }

  /** The same for a word that no cache holds. Tokens keep their words, so equal ones share one. */
  void addUncached(Word word, int offset) {
    Word first = uncached.computeIfAbsent(word.spelling(), spelling -> word);
    boolean equal = first.stem() == word.stem() && first.length() == word.length();
    addAt(equal ? first : word, offset + word.start());
  }

  private void addAt(Word word, int start) {

    if (size == words.length) {
      words = Arrays.copyOf(words, size * 2);
      starts = Arrays.copyOf(starts, size * 2);
    }
    words[size] = word;
    starts[size] = start;
    int kept = Integer.signum(word.length());
    size += kept;
    stopWords += 1 - kept;
  }

  /** Working space for whoever fills this buffer. */
  Pieces pieces() {
    return pieces;
  }

  void clear() {
    size = 0;
    stopWords = 0;
  }

  int size() {
    return size;
  }

  Word word(int index) {
    return words[index];
  }

  int start(int index) {
    return starts[index];
  }

  int stopWordCount() {
    return stopWords;
  }
}
