package org.senserank.internal.phrases;

import com.google.common.base.CharMatcher;

/** What the {@link Lexicon} says of each word of a list, looked up once and only if asked for. */
public final class WordKinds {
  private static final int KNOWN = 1;
  private static final int NAMES = 1 << 1;
  private static final int BEGINS = 1 << 2;
  private static final int ENDS = 1 << 3;
  private static final int FILLER = 1 << 4;
  private static final int VAGUE = 1 << 5;
  private static final int ENDING_KNOWN = 1 << 6;
  private static final int NO_NOUN_ENDING = 1 << 7;

  private static final int YEAR_DIGITS = 4;
  private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');
  private static final CharMatcher NUMERAL = DIGIT.or(CharMatcher.anyOf(".,:"));

  private final Mentions mentions;
  private final int[] flags;

  public WordKinds(Mentions mentions) {
    this.mentions = mentions;
    flags = new int[mentions.wordCount()];
  }

  /** Whether a word can be a label by itself. */
  boolean canName(int word) {
    return has(word, NAMES);
  }

  /** False for filler, a date and a bare number. */
  boolean mayBegin(int word) {
    return has(word, BEGINS);
  }

  /** False for filler and a date. */
  boolean mayEnd(int word) {
    return has(word, ENDS);
  }

  public boolean isFiller(int word) {
    return has(word, FILLER);
  }

  public boolean isVague(int word) {
    return has(word, VAGUE);
  }

  /** Whether it ends like a verb, an adjective or an oblique case. */
  public boolean endsLikeNoNoun(int word) {
    if ((flags[word] & ENDING_KNOWN) == 0) {
      boolean poor =
          mentions.lexicon().hasPoorEnding(mentions.spelling(word)) || hasVerbEnding(word);
      flags[word] |= ENDING_KNOWN | (poor ? NO_NOUN_ENDING : 0);
    }
    return (flags[word] & NO_NOUN_ENDING) != 0;
  }

  public boolean hasVerbEnding(int word) {
    return mentions.lexicon().hasVerbEnding(mentions.spelling(word));
  }

  public boolean hasNounEnding(int word) {
    return mentions.lexicon().hasNounEnding(mentions.spelling(word));
  }

  public boolean hasDigits(int word) {
    return DIGIT.matchesAnyOf(mentions.spelling(word));
  }

  private boolean has(int word, int flag) {
    if ((flags[word] & KNOWN) == 0) {
      flags[word] |= flagsOf(mentions.spelling(word), mentions.lexicon());
    }
    return (flags[word] & flag) != 0;
  }

  private static int flagsOf(String word, Lexicon lexicon) {
    boolean filler = lexicon.isFiller(word);
    boolean ends = !filler && !lexicon.isDate(word) && !isYear(word) && !word.endsWith("_");
    boolean begins = ends && !NUMERAL.matchesAllOf(word);
    return KNOWN
        | (begins && Lexicon.isWordLike(word) ? NAMES : 0)
        | (begins ? BEGINS : 0)
        | (ends ? ENDS : 0)
        | (filler ? FILLER : 0)
        | (lexicon.isVague(word) ? VAGUE : 0);
  }

  private static boolean isYear(String word) {
    return word.length() >= YEAR_DIGITS && (word.startsWith("19") || word.startsWith("20"));
  }
}
