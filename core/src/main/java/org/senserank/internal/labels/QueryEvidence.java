package org.senserank.internal.labels;

import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.math.Dense;
import org.senserank.internal.phrases.Mentions;

/** Where and how the results write the query. */
final class QueryEvidence {
  private final Corpus corpus;
  private final boolean[] bySentence;
  private final float[] inTitle;
  private final float[] asName;
  private final float[] focus;
  private final float[] relevance;
  private final float shareNearQuery;

  QueryEvidence(Mentions mentions) {
    Hits hits = mentions.hits();
    corpus = hits.corpus();
    bySentence = new boolean[corpus.sentenceCount()];
    inTitle = new float[hits.size()];
    asName = new float[hits.size()];
    focus = new float[hits.size()];
    relevance = new float[hits.size()];
    int tokensNear = 0;
    for (int hit = 0; hit < hits.size(); hit++) {
      int count = 0;
      int capitalised = 0;
      int end = corpus.firstTokenOfDocument(hit + 1);
      for (int token = corpus.firstTokenOfDocument(hit); token < end; token++) {
        if (hits.isQuery(token)) {
          int sentence = corpus.sentenceOf(token);
          tokensNear +=
              bySentence[sentence]
                  ? 0
                  : corpus.firstToken(sentence + 1) - corpus.firstToken(sentence);
          bySentence[sentence] = true;
          inTitle[hit] = mentions.isInTitle(token) ? 1 : inTitle[hit];
          capitalised += corpus.isCapitalised(token) ? 1 : 0;
          count++;
        }
      }
      asName[hit] = count > 0 && capitalised == count ? 1 : 0;
      focus[hit] = Logs.of(1 + count);
      relevance[hit] = Float.MIN_NORMAL + (1 + inTitle[hit]) * count;
    }
    float usualFocus = Dense.mean(focus);
    float usualRelevance = Dense.mean(relevance);
    for (int hit = 0; hit < focus.length; hit++) {
      relevance[hit] /= usualRelevance;
      focus[hit] -= usualFocus;
    }
    shareNearQuery = (float) tokensNear / Math.max(1, corpus.tokenCount());
  }

  /** Whether a token's sentence has a word of the query. */
  boolean isNear(int token) {
    return bySentence[corpus.sentenceOf(token)];
  }

  /** The share of all tokens that are {@linkplain #isNear near} the query. */
  float shareNear() {
    return shareNearQuery;
  }

  /** The share of these results that have a word of the query in their title. */
  float shareInTitle(int[] members) {
    return mean(inTitle, members);
  }

  /** The share of these results that write the query only with a capital, as a name. */
  float shareAsName(int[] members) {
    return mean(asName, members);
  }

  /** How much more often these results have the query than the usual one does, as a logarithm. */
  float focus(int[] members) {
    return mean(focus, members);
  }

  float focus(int hit) {
    return focus[hit];
  }

  /** A result's mentions of the query, doubled if one is in its title, against the usual one's. */
  float relevance(int hit) {
    return relevance[hit];
  }

  private static float mean(float[] byHit, int[] members) {
    float sum = 0;
    for (int hit : members) {
      sum += byHit[hit];
    }
    return sum / Math.max(1, members.length);
  }
}
