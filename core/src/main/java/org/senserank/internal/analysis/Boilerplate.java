package org.senserank.internal.analysis;

import java.util.Arrays;

/**
 * Finds what sites add to every page: a sentence or title part that has no query word, and that
 * several results repeat word for word inside passages that otherwise differ.
 */
final class Boilerplate {
  private static final int SHORTEST_PAGE_CHARS = 500;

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
        int end = corpus.firstToken(sentence + 1);
        int value = valueOfField(corpus, sentence);
        Arrays.fill(roles, corpus.firstToken(sentence), value, Role.BOILERPLATE);
        Arrays.fill(roles, value, end, Role.BACKGROUND);
      }
    }
  }

  /**
   * Where the value begins in a page's line such as "Genre: Jazz", or else the sentence's end. The
   * pages that repeat the line share a subject, which the value names.
   */
  private static int valueOfField(Corpus corpus, int sentence) {
    int end = corpus.firstToken(sentence + 1);
    String passage = corpus.passage(sentence);
    if (passage.length() > SHORTEST_PAGE_CHARS) {
      for (int token = corpus.firstToken(sentence) + 1; token < end; token++) {
        if (passage.startsWith(": ", corpus.end(token - 1))) {
          return token;
        }
      }
    }
    return end;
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
      if (roles[token] != Role.CONTENT && roles[token] != Role.BACKGROUND) {
        return 0;
      }
      fingerprint = IdTable.extend(fingerprint, corpus.term(token));
    }
    return fingerprint;
  }
}
