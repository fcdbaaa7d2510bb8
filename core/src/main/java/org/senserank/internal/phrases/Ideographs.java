package org.senserank.internal.phrases;

import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Gap;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.Vocabulary;

/** Tells words from chance runs of characters, in scripts that have no spaces between words. */
final class Ideographs {
  private final Hits hits;
  private final Corpus corpus;
  private final Lexicon lexicon;

  Ideographs(Hits hits, Lexicon lexicon) {
    this.hits = hits;
    this.corpus = hits.corpus();
    this.lexicon = lexicon;
  }

  /** Whether these tokens seem to begin and end where words do. */
  boolean areWords(int first, int last) {
    if (corpus.end(last) - corpus.start(first) == 1 || hasParticle(first) || hasParticle(last)) {
      return false;
    }
    boolean strayOnLeft = length(first) == 1 && length(first + 1) > 1;
    boolean strayOnRight = length(last) == 1 && hits.isQuery(last - 1);
    boolean cutOnLeft = overlapsPrevious(first) && binds(first - 1, first, first + 1);
    boolean cutOnRight = overlapsPrevious(last + 1) && binds(last + 1, last, last - 1);
    return !(strayOnLeft || cutOnLeft || strayOnRight || cutOnRight);
  }

  /** Whether a token is a pair of characters of which one is a word by itself. */
  private boolean hasParticle(int token) {
    if (length(token) != 2) {
      return false;
    }
    String pair = corpus.spelling(corpus.term(token));
    return pair.length() == 2
        && (lexicon.isParticle(pair.charAt(0)) || lexicon.isParticle(pair.charAt(1)));
  }

  /**
   * Whether the pair across a phrase's edge is more likely a word than the pair at that edge. One
   * character added to the query is seldom a word, so there any shared pair will do.
   */
  private boolean binds(int across, int edge, int inner) {
    boolean besideQuery =
        !hits.isQuery(edge) && inner >= 0 && inner < corpus.tokenCount() && hits.isQuery(inner);
    return holders(across) >= (besideQuery ? 2 : holders(edge)) && !hasParticle(across);
  }

  private boolean overlapsPrevious(int token) {
    return token < corpus.tokenCount()
        && corpus.gap(token) == Gap.NONE
        && corpus.start(token) < corpus.end(token - 1);
  }

  private int holders(int token) {
    int number = hits.vocabulary().numberAt(token);
    if (number == Vocabulary.UNSHARED) {
      return hits.isQuery(token) ? hits.size() : 1;
    }
    return hits.vocabulary().holders(number);
  }

  private int length(int token) {
    return corpus.end(token) - corpus.start(token);
  }
}
