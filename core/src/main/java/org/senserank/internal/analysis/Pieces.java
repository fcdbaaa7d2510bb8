package org.senserank.internal.analysis;

/**
 * Cuts text at spaces and punctuation, a batch of pieces at a time. Lucene's language analysers
 * never look across those, so a text's terms are the terms of its pieces.
 */
public final class Pieces {
  private static final int BATCH = 64;
  private static final boolean[] IN_LATIN_WORD = new boolean[256];

  static {
    for (char c = 0; c < IN_LATIN_WORD.length; c++) {
      IN_LATIN_WORD[c] = c == '_' || isWordPart(c);
    }
  }

  public final long[] fingerprints = new long[BATCH];
  public final int[] starts = new int[BATCH];
  public final int[] ends = new int[BATCH];
  public int count;

  /** Fills the batch with the pieces from {@code from} on, and tells where to go on. */
  public int scan(String text, int from, long seed) {
    int length = text.length();
    int at = from;
    int found = 0;
    while (at < length && found < BATCH) {
      char c = text.charAt(at);
      if (!inWord(c)) {
        at++;
        continue;
      }
      starts[found] = at;
      long fingerprint = seed;
      do {
        fingerprint = Word.extend(fingerprint, c);
        if (++at == length) {
          break;
        }
        c = text.charAt(at);
      } while (inWord(c) || (joins(c) && at + 1 < length && inWord(text.charAt(at + 1))));
      fingerprints[found] = fingerprint;
      ends[found++] = at++;
    }
    count = found;
    return at;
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
