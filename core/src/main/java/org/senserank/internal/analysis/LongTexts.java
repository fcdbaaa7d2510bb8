package org.senserank.internal.analysis;

import java.util.Arrays;

/**
 * A full page covers many subjects, and has menus and addresses besides. What it means by the query
 * shows in its title and around the query's words, which is all that a snippet would hold.
 */
final class LongTexts {
  private static final int LONGEST_SNIPPET_CHARS = 500;
  private static final int LONGEST_SNIPPET_TERMS = 50;
  private static final int FULL_PAGE_TERMS = 150;

  private static final int ARTICLE_TERMS = 500;

  /** How many terms on each side of a query word are its context. */
  private static final int REACH = 8;

  private LongTexts() {}

  /** In each long passage that has the query, turns what is far from it into background. */
  static void markBackground(Corpus corpus, byte[] roles) {
    int sentence = 0;
    while (sentence < corpus.sentenceCount()) {
      int first = sentence;
      do {
        sentence++;
      } while (sentence < corpus.sentenceCount()
          && corpus.passageNumber(sentence) == corpus.passageNumber(first));
      if (corpus.passage(first).length() > LONGEST_SNIPPET_CHARS) {
        markPassage(roles, corpus.firstToken(first), corpus.firstToken(sentence));
      }
    }
  }

  private static void markPassage(byte[] roles, int start, int end) {
    int farFrom = start;
    for (int token = start; token < end; token++) {
      if (roles[token] == Role.QUERY) {
        if (farFrom < token - REACH) {
          Arrays.fill(roles, farFrom, token - REACH, Role.BACKGROUND);
        }
        farFrom = token + REACH + 1;
      }
    }
    if (farFrom > start && farFrom < end) {
      Arrays.fill(roles, farFrom, end, Role.BACKGROUND);
    }
  }

  /** Whether most documents are so long that the query is seldom their subject. */
  static boolean areArticles(Corpus corpus) {
    int articles = 0;
    for (int document = 0; document < corpus.documentCount(); document++) {
      articles += termsIn(corpus, document) > ARTICLE_TERMS ? 1 : 0;
    }
    return 2 * articles > corpus.documentCount();
  }

  private static int termsIn(Corpus corpus, int document) {
    return corpus.firstTokenOfDocument(document + 1) - corpus.firstTokenOfDocument(document);
  }

  /** From 0 if all the documents are snippets, to 1 if all are full pages. */
  static float share(Corpus corpus) {
    float total = 0;
    for (int document = 0; document < corpus.documentCount(); document++) {
      float excess = Math.max(0, termsIn(corpus, document) - LONGEST_SNIPPET_TERMS);
      total += Math.min(1, excess / (FULL_PAGE_TERMS - LONGEST_SNIPPET_TERMS));
    }
    return total / Math.max(1, corpus.documentCount());
  }
}
