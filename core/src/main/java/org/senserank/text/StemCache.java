package org.senserank.text;

import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.lucene.analysis.Analyzer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a Lucene analyser once for each distinct word rather than once for each occurrence.
 *
 * <p>Lucene's language analysers never look across spaces or most punctuation, so a text's terms
 * are the terms of the pieces between them.
 */
final class StemCache {
  private static final int SLOT_BITS = 17;
  private static final int LONGEST_CACHED = 32;
  private static final char FIRST_CJK = 0x2E80;
  private static final boolean[] IN_LATIN_WORD = new boolean[256];

  /**
   * One table for all languages bounds the memory, at about 15 MB. It needs no lock: entries are
   * immutable, and a lost write only means that a word is analysed again.
   */
  private static final @Nullable Word[] SLOTS = new Word[1 << SLOT_BITS];

  static {
    for (char c = 0; c < IN_LATIN_WORD.length; c++) {
      IN_LATIN_WORD[c] = c == '_' || isWordPart(c);
    }
  }

  private final long seed = ThreadLocalRandom.current().nextLong();
  private final Analyzer analyzer;
  private final Analyzer forCjk;
  private final Locale locale;

  StemCache(Analyzer analyzer, Analyzer forCjk, Locale locale) {
    this.analyzer = analyzer;
    this.forCjk = forCjk;
    this.locale = locale;
  }

  void analyse(String text, Word.Sink sink) {
    int length = text.length();
    int at = 0;
    while (at < length) {
      char c = text.charAt(at);
      if (!inWord(c)) {
        at++;
        continue;
      }
      int start = at;
      long fingerprint = seed;
      do {
        fingerprint = Word.extend(fingerprint, c);
        if (++at == length) {
          break;
        }
        c = text.charAt(at);
      } while (inWord(c) || (joins(c) && at + 1 < length && inWord(text.charAt(at + 1))));
      Word.emit(lookUp(fingerprint, text, start, at), start, sink);
    }
  }

  private Word lookUp(long fingerprint, String text, int start, int end) {
    int slot = (int) (fingerprint >>> (Long.SIZE - SLOT_BITS));
    Word word = SLOTS[slot];
    if (word != null && word.piece() == fingerprint) {
      return word;
    }
    return lookFurther(slot, fingerprint, text, start, end);
  }

  /** A word may live in any of four neighbouring slots, so that few words evict each other. */
  private Word lookFurther(int home, long fingerprint, String text, int start, int end) {
    int free = -1;
    for (int way = 0; way < 4 && free < 0; way++) {
      Word word = SLOTS[home ^ way];
      if (word == null) {
        free = home ^ way;
      } else if (word.piece() == fingerprint) {
        return word;
      }
    }
    String piece = text.substring(start, end);
    Word word = Word.analyse(hasCjk(piece) ? forCjk : analyzer, locale, piece, fingerprint);
    // The pieces of scripts without spaces are whole clauses, which do not come again.
    Word second = word.next();
    if (piece.length() <= LONGEST_CACHED && (second == null || second.next() == null)) {
      SLOTS[free >= 0 ? free : home ^ ThreadLocalRandom.current().nextInt(4)] = word;
    }
    return word;
  }

  private static boolean hasCjk(String piece) {
    return piece.codePoints().anyMatch(c -> c >= FIRST_CJK && isCjk(c));
  }

  private static boolean isCjk(int codePoint) {
    return switch (Character.UnicodeScript.of(codePoint)) {
      case HAN, HIRAGANA, KATAKANA, HANGUL -> true;
      default -> false;
    };
  }

  private static boolean inWord(char c) {
    return c < IN_LATIN_WORD.length ? IN_LATIN_WORD[c] : isWordPart(c);
  }

  private static boolean isWordPart(char c) {
    return switch (Character.getType(c)) {
      case Character.NON_SPACING_MARK,
          Character.COMBINING_SPACING_MARK,
          Character.FORMAT,
          Character.SURROGATE ->
          true;
      default -> Character.isLetterOrDigit(c);
    };
  }

  /** The marks that Unicode's word rules allow inside a word or a number. */
  private static boolean joins(char c) {
    return c != ' ' && (c == '.' || c == '\'' || c == '’' || c == ',' || c == ':' || c == '·');
  }
}
