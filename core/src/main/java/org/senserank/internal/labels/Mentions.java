package org.senserank.internal.labels;

import java.util.Arrays;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Gap;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.Role;
import org.senserank.internal.analysis.Vocabulary;

/**
 * Where the results write each shared term, and how much each mention says of its result. One
 * mention in a title or snippet says all; a full page must repeat a word, or have it by the query.
 */
final class Mentions {
  private static final int END = -1;

  /** A passage of up to this many terms is about each of them. */
  private static final float SNIPPET_TERMS = 50;

  private static final float NEAR_QUERY = 0.3f;

  /** A page says first what it is about. */
  private static final float OPENING_TERMS = 30;

  private static final float IN_OPENING = 0.8f;

  private final Hits hits;
  private final Corpus corpus;
  private final int[] firstTokens;
  private final int[] counts;

  /** By term: its tokens in boilerplate. */
  private final int[] boilerplateCounts;

  private final int[] nextTokens;
  private final int[] hitsByToken;
  private final float[] weights;
  private final int[] titleEnds;

  Mentions(Hits hits) {
    this.hits = hits;
    corpus = hits.corpus();
    firstTokens = new int[hits.vocabulary().size()];
    Arrays.fill(firstTokens, END);
    counts = new int[firstTokens.length];
    boilerplateCounts = new int[firstTokens.length];
    nextTokens = new int[corpus.tokenCount()];
    hitsByToken = new int[corpus.tokenCount()];
    weights = new float[corpus.tokenCount()];
    titleEnds = new int[hits.size()];
    for (int hit = hits.size() - 1; hit >= 0; hit--) {
      prependHit(hit);
      hits.checkCancelledAt(hit);
    }
  }

  private void prependHit(int hit) {
    int first = corpus.firstSentence(hit);
    int end = corpus.firstSentence(hit + 1);
    boolean hasTitle = first < end && !isIdentifier(corpus.passage(first));
    titleEnds[hit] = corpus.firstToken(hasTitle ? first + 1 : first);
    while (end > first) {
      int start = end - 1;
      while (start > 0 && corpus.passageNumber(start - 1) == corpus.passageNumber(start)) {
        start--;
      }
      prependPassage(hit, corpus.firstToken(start), corpus.firstToken(end));
      end = start;
    }
  }

  /** Whether a passage is the name of a file or a package, such as "claws-mail". */
  private static boolean isIdentifier(String passage) {
    return Character.isLowerCase(passage.charAt(0)) && passage.indexOf(' ') < 0;
  }

  private void prependPassage(int hit, int start, int end) {
    Vocabulary vocabulary = hits.vocabulary();
    float anywhere = Math.min(1, SNIPPET_TERMS / (end - start));
    float inContent = anywhere < NEAR_QUERY && hasBackground(start, end) ? NEAR_QUERY : anywhere;
    for (int token = end - 1; token >= start; token--) {
      int number = vocabulary.numberAt(token);
      byte role = hits.role(token);
      if (number == Vocabulary.UNSHARED || role == Role.PATH) {
        continue;
      }
      if (role == Role.BOILERPLATE) {
        boilerplateCounts[number]++;
        continue;
      }
      float weight = role == Role.CONTENT ? inContent : anywhere;
      if (weight < 1) {
        float inOpening = IN_OPENING * (1 - (token - start) / OPENING_TERMS);
        weight = role == Role.CONTENT && isBesideQuery(token) ? 1 : Math.max(inOpening, weight);
      }
      weights[token] = weight;
      hitsByToken[token] = hit;
      nextTokens[token] = firstTokens[number];
      firstTokens[number] = token;
      counts[number]++;
    }
  }

  private boolean hasBackground(int start, int end) {
    for (int token = start; token < end; token++) {
      if (hits.role(token) == Role.BACKGROUND) {
        return true;
      }
    }
    return false;
  }

  /** Whether a token may form one phrase with a word of the query. */
  boolean isBesideQuery(int token) {
    return (corpus.gap(token) <= Gap.STOP_WORDS && hits.isQuery(token - 1))
        || (token + 1 < weights.length
            && hits.isQuery(token + 1)
            && corpus.gap(token + 1) <= Gap.STOP_WORDS);
  }

  /** How far a result is about a phrase whose mentions there weigh this much in all: 0 to 1. */
  static float aboutness(float weight) {
    return weight >= 1 ? 1 : (float) Math.sqrt(weight * Math.sqrt(weight));
  }

  /** Whether a term of the vocabulary stands mostly in boilerplate, as a site's name does. */
  boolean isBoilerplate(int number) {
    return boilerplateCounts[number] > counts[number];
  }

  /** The tokens that mention a term of the vocabulary, ascending. */
  int[] tokensOf(int number) {
    int[] tokens = new int[counts[number]];
    for (int i = 0, token = firstTokens[number]; token != END; token = nextTokens[token]) {
      tokens[i++] = token;
    }
    return tokens;
  }

  /** The result that a mention is in. */
  int hit(int token) {
    return hitsByToken[token];
  }

  /** The token after a result's title, which is its first sentence unless that is an identifier. */
  int titleEnd(int hit) {
    return titleEnds[hit];
  }

  /** 0 for a token that is no mention: boilerplate, a URL, the query or an unshared term. */
  float weight(int token) {
    return weights[token];
  }
}
