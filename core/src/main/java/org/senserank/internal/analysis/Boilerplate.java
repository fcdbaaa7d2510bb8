package org.senserank.internal.analysis;

import java.util.Arrays;

/**
 * Finds what sites add to every page: a sentence or title part that has no query word, and that
 * several results repeat word for word inside passages that otherwise differ.
 */
final class Boilerplate {
  private Boilerplate() {}

  static void mark(Corpus corpus, byte[] roles) {
    int sentences = corpus.sentenceCount();
    IdTable wordings = new IdTable(sentences);
    int[] wordingOf = new int[sentences];
    int[] firstSeenIn = new int[sentences];
    boolean[] repeated = new boolean[sentences];
    for (int sentence = 0; sentence < sentences; sentence++) {
      int known = wordings.size();
      long fingerprint = fingerprint(corpus, roles, sentence);
      int wording = fingerprint == 0 ? -1 : wordings.add(fingerprint);
      wordingOf[sentence] = wording;
      if (wording == known) {
        firstSeenIn[wording] = sentence;
      } else if (wording >= 0 && !repeated[wording]) {
        repeated[wording] = !corpus.passage(sentence).equals(corpus.passage(firstSeenIn[wording]));
      }
    }
    for (int sentence = 0; sentence < sentences; sentence++) {
      if (wordingOf[sentence] >= 0 && repeated[wordingOf[sentence]]) {
        Arrays.fill(
            roles, corpus.firstToken(sentence), corpus.firstToken(sentence + 1), Role.BACKGROUND);
      }
    }
  }

  /** 0 for a sentence that cannot be boilerplate. */
  private static long fingerprint(Corpus corpus, byte[] roles, int sentence) {
    int passage = corpus.passageNumber(sentence);
    boolean first = sentence == 0 || corpus.passageNumber(sentence - 1) != passage;
    boolean last =
        sentence + 1 == corpus.sentenceCount() || corpus.passageNumber(sentence + 1) != passage;
    if (first && last) {
      return 0;
    }
    long fingerprint = 0;
    for (int token = corpus.firstToken(sentence);
        token < corpus.firstToken(sentence + 1);
        token++) {
      if (roles[token] != Role.CONTENT) {
        return 0;
      }
      fingerprint = IdTable.extend(fingerprint, corpus.term(token));
    }
    return fingerprint;
  }
}
