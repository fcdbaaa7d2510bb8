package org.senserank.internal.analysis;

/** Cuts text at spaces and punctuation, a batch of pieces at a time. */
final class Pieces {
  private static final int BATCH = 64;
  private static final boolean[] IN_LATIN_WORD = new boolean[256];

  static {
    for (char c = 0; c < IN_LATIN_WORD.length; c++) {
      IN_LATIN_WORD[c] = c == '_' || isWordPart(c);
    }
  }

  private final long[] fingerprints = new long[BATCH];
  private final int[] starts = new int[BATCH];
  private final int[] ends = new int[BATCH];
  private int count;

  /** Keeps what {@link StemCache#prefetch} read, as the compiler would drop unused reads. */
  long prefetched;

  /** Fills the batch with the pieces from {@code from} on, and tells where to go on. */
  int scan(String text, int from, long seed) {
    int found = 0;
    int at = from;
    for (; at < text.length() && found < BATCH; at++) {
      if (inWord(text.charAt(at))) {
        starts[found] = at;
        long fingerprint = seed;
        do {
          fingerprint = Word.extend(fingerprint, text.charAt(at++));
        } while (continuesPiece(text, at));
        fingerprints[found] = fingerprint;
        ends[found++] = at;
      }
    }
    count = found;
    return at;
  }

  int count() {
    return count;
  }

  long fingerprint(int piece) {
    return fingerprints[piece];
  }

  int start(int piece) {
    return starts[piece];
  }

  int end(int piece) {
    return ends[piece];
  }

  private static boolean continuesPiece(String text, int at) {
    if (at == text.length()) {
      return false;
    }
    char c = text.charAt(at);
    return inWord(c) || (joins(c) && at + 1 < text.length() && inWord(text.charAt(at + 1)));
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
