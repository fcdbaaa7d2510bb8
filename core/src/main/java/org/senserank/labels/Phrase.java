package org.senserank.labels;

import org.senserank.text.Corpus;

/** A sequence of terms that could name a cluster, and its best-written occurrence so far. */
final class Phrase {
  final long key;
  final int length;
  final float quality;
  int sentence;
  int firstToken;
  int style = -1;
  int lastHolder = -1;
  float holders;
  float score;

  Phrase(long key, int length, float quality) {
    this.key = key;
    this.length = length;
    this.quality = quality;
  }

  /** The phrase as it was written, on one line. */
  String text(Corpus corpus) {
    String passage = corpus.passage(sentence);
    StringBuilder text = new StringBuilder();
    for (int at = corpus.start(firstToken); at < corpus.end(firstToken + length - 1); at++) {
      char c = passage.charAt(at);
      if (c > ' ' && c != '\u00a0') {
        text.append(c);
      } else if (!text.isEmpty() && text.charAt(text.length() - 1) != ' ') {
        text.append(' ');
      }
    }
    return text.toString();
  }
}
