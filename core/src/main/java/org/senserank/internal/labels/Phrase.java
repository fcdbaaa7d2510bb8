package org.senserank.internal.labels;

import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Gap;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.Role;

/** A sequence of terms that could name a cluster, and its best-written occurrence so far. */
final class Phrase {
  /** One result's wording is a poor name for several, however good its words are. */
  private static final float FIRST_HOLDER = 0.2f;

  /** Names and headings are capitalised; verbs and chatter are not. */
  private static final float LOWER_CASE = 0.75f;

  private static final float SHOUTED = 0.9f;
  private static final float ACROSS_STOP_WORDS = 0.75f;

  /** For a phrase that always comes with the same word before or after it, and is cut from it. */
  private static final float FRAGMENT = 0.5f;

  private static final int LONGEST_ACRONYM = 4;
  private static final int VARIOUS = -1;
  private static final int UNSEEN = -2;

  final long key;
  final int length;
  int sentence;
  int firstToken;

  private final float quality;
  private float style;
  private int lastHolder = -1;
  private float holders;
  private int before = UNSEEN;
  private int after = UNSEEN;

  Phrase(long key, int length, float quality) {
    this.key = key;
    this.length = length;
    this.quality = quality;
  }

  void occursAt(Hits hits, int hit, int inSentence, int first) {
    if (hits.role(first) == Role.BACKGROUND) {
      holders = Math.max(holders, KeyTerms.BACKGROUND_COUNT);
    } else if (lastHolder != hit) {
      lastHolder = hit;
      holders++;
    }
    int left = neighbour(hits, first - 1, first);
    int right = neighbour(hits, first + length, first + length);
    before = before == UNSEEN || before == left ? left : VARIOUS;
    after = after == UNSEEN || after == right ? right : VARIOUS;
    float thisStyle = style < 1 ? style(hits, inSentence, first) : 0;
    if (thisStyle > style) {
      style = thisStyle;
      sentence = inSentence;
      firstToken = first;
    }
  }

  private static int neighbour(Hits hits, int token, int tokenAfterGap) {
    Corpus corpus = hits.corpus();
    boolean joined = tokenAfterGap < corpus.tokenCount() && corpus.gap(tokenAfterGap) == Gap.NONE;
    return joined ? corpus.term(token) : VARIOUS;
  }

  private float style(Hits hits, int inSentence, int first) {
    Corpus corpus = hits.corpus();
    String passage = corpus.passage(inSentence);
    float product = 1;
    for (int token = first; token < first + length; token++) {
      int start = corpus.start(token);
      int end = corpus.end(token);
      boolean lastIsUpper = Character.isUpperCase(passage.charAt(end - 1));
      if (Character.isLowerCase(passage.charAt(start))
          && !(end - start > 1 && Character.isUpperCase(passage.charAt(start + 1)))) {
        product *= hits.role(token) == Role.QUERY ? SHOUTED : LOWER_CASE;
      } else if (lastIsUpper && end - start > LONGEST_ACRONYM) {
        product *= SHOUTED;
      }
      product *= token > first && corpus.gap(token) == Gap.STOP_WORDS ? ACROSS_STOP_WORDS : 1;
    }
    return product;
  }

  float score() {
    float support = holders >= 2 ? holders - 1 + FIRST_HOLDER : holders * FIRST_HOLDER / length;
    float whole = (before >= 0 ? FRAGMENT : 1) * (after >= 0 ? FRAGMENT : 1);
    return quality * style * whole * support * (float) Math.sqrt(Math.sqrt(support));
  }

  /** The phrase as it was written, on one line and without a closing possessive. */
  String text(Corpus corpus) {
    String passage = corpus.passage(sentence);
    int end = corpus.end(firstToken + length - 1);
    if (passage.startsWith("'s", end - 2) || passage.startsWith("’s", end - 2)) {
      end -= 2;
    }
    StringBuilder text = new StringBuilder();
    for (int at = corpus.start(firstToken); at < end; at++) {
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
