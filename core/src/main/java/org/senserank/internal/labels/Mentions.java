package org.senserank.internal.labels;

import java.util.Arrays;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.Role;
import org.senserank.internal.analysis.Vocabulary;

/**
 * Where the results write each shared term, and how much each mention says of its result. One
 * mention in a title or snippet says all; a full page must repeat a word, or have it by the query.
 */
final class Mentions {
  static final int END = -1;

  /** A passage of up to this many terms is about each of them. */
  private static final float SNIPPET_TERMS = 50;

  private static final float NEAR_QUERY = 0.3f;

  /** A page says first what it is about. */
  private static final float OPENING_TERMS = 30;

  private static final float IN_OPENING = 0.8f;

  private final int[] firstTokens;

  /** By term: its tokens in boilerplate, less those elsewhere. */
  private final int[] boilerplateExcess;

  private final int[] nextTokens;
  private final int[] hitsByToken;
  private final float[] weights;

  private Mentions(int terms, int tokens) {
    firstTokens = new int[terms];
    Arrays.fill(firstTokens, END);
    boilerplateExcess = new int[terms];
    nextTokens = new int[tokens];
    hitsByToken = new int[tokens];
    weights = new float[tokens];
  }

  static Mentions of(Hits hits) {
    Corpus corpus = hits.corpus();
    Mentions mentions = new Mentions(hits.vocabulary().size(), corpus.tokenCount());
    for (int hit = hits.size() - 1; hit >= 0; hit--) {
      int end = corpus.firstSentence(hit + 1);
      while (end > corpus.firstSentence(hit)) {
        int start = end - 1;
        while (start > 0 && corpus.passageNumber(start - 1) == corpus.passageNumber(start)) {
          start--;
        }
        mentions.prepend(hits, hit, corpus.firstToken(start), corpus.firstToken(end));
        end = start;
      }
      hits.checkCancelledAt(hit);
    }
    return mentions;
  }

  private void prepend(Hits hits, int hit, int start, int end) {
    float anywhere = Math.min(1, SNIPPET_TERMS / (end - start));
    float inContent =
        anywhere < NEAR_QUERY && hasBackground(hits, start, end) ? NEAR_QUERY : anywhere;
    for (int token = end - 1; token >= start; token--) {
      int number = hits.vocabulary().numberAt(token);
      byte role = hits.role(token);
      if (number != Vocabulary.UNSHARED && (role == Role.CONTENT || role == Role.BACKGROUND)) {
        float inOpening = IN_OPENING * (1 - (token - start) / OPENING_TERMS);
        weights[token] = Math.max(inOpening, role == Role.CONTENT ? inContent : anywhere);
        nextTokens[token] = firstTokens[number];
        firstTokens[number] = token;
        boilerplateExcess[number]--;
      } else if (number != Vocabulary.UNSHARED && role == Role.BOILERPLATE) {
        boilerplateExcess[number]++;
      }
      hitsByToken[token] = hit;
    }
  }

  private static boolean hasBackground(Hits hits, int start, int end) {
    for (int token = start; token < end; token++) {
      if (hits.role(token) == Role.BACKGROUND) {
        return true;
      }
    }
    return false;
  }

  /** How far a result is about a phrase whose mentions there weigh this much in all: 0 to 1. */
  static float aboutness(float weight) {
    return weight >= 1 ? 1 : (float) Math.sqrt(weight * Math.sqrt(weight));
  }

  /** Whether a term of the vocabulary stands mostly in boilerplate, as a site's name does. */
  boolean isBoilerplate(int number) {
    return boilerplateExcess[number] > 0;
  }

  /** The first token that mentions a term of the vocabulary, or {@link #END}. */
  int first(int number) {
    return firstTokens[number];
  }

  /** The next token that mentions the same term, or {@link #END}. */
  int next(int token) {
    return nextTokens[token];
  }

  int hit(int token) {
    return hitsByToken[token];
  }

  /** 0 for a token that is no mention: boilerplate, a URL, the query or an unshared term. */
  float weight(int token) {
    return weights[token];
  }
}
