package org.senserank.internal.analysis;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;

/**
 * Finds what sites add to every page: a sentence or title part that has no query word, and that
 * several results repeat word for word inside passages that otherwise differ.
 */
final class Boilerplate {
  private static final int SHORTEST_PAGE_CHARS = 500;

  private static final int OPENING_TERMS = 3;

  /** So many results must share a part of a sentence for it to be boilerplate. */
  static final int TEMPLATE_PAGES = 5;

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
    markTemplates(corpus, roles);
  }

  /**
   * A site also fills a page's subject into a set sentence: "Our charity works in Mali". Such
   * sentences open alike in several pages, far from the query.
   */
  private static void markTemplates(Corpus corpus, byte[] roles) {
    IntArrayList sentences = new IntArrayList();
    IntArrayList openingOf = new IntArrayList();
    IdTable openings = new IdTable(0);
    for (int sentence = 0; sentence < corpus.sentenceCount(); sentence++) {
      int first = corpus.firstToken(sentence);
      int end = corpus.firstToken(sentence + 1);
      if (roles[first] == Role.BACKGROUND
          && end - first > OPENING_TERMS
          && valueOfField(corpus, sentence) == end) {
        long opening = 0;
        for (int token = first; token < first + OPENING_TERMS; token++) {
          opening = IdTable.extend(opening, corpus.term(token));
        }
        sentences.add(sentence);
        openingOf.add(openings.add(opening));
      }
    }
    int[] pages = new int[openings.size()];
    int[] latest = new int[openings.size()];
    for (int nth = 0; nth < sentences.size(); nth++) {
      int opening = openingOf.get(nth);
      int sentence = sentences.get(nth);
      if (pages[opening] == 0
          || corpus.passageNumber(latest[opening]) != corpus.passageNumber(sentence)) {
        pages[opening]++;
        latest[opening] = sentence;
      }
    }
    for (int nth = 0; nth < sentences.size(); nth++) {
      if (pages[openingOf.get(nth)] >= TEMPLATE_PAGES) {
        int first = corpus.firstToken(sentences.get(nth));
        for (int token = first; token < first + OPENING_TERMS; token++) {
          roles[token] = roles[token] == Role.BACKGROUND ? Role.BOILERPLATE : roles[token];
        }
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
