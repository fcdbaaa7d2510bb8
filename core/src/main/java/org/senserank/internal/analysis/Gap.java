package org.senserank.internal.analysis;

/** What lies between a term and the one before it; a larger value parts them more. */
public final class Gap {
  /** Only spaces or a hyphen. */
  public static final byte NONE = 0;

  /** Stop words, as in "bank of England": a phrase may go on. */
  public static final byte STOP_WORDS = 1;

  /** A comma, a bracket or the like, which ends a phrase. */
  public static final byte PUNCTUATION = 2;

  /** The end of a sentence, of a line or of one part of a title. */
  public static final byte SENTENCE = 3;

  /** Mail and plain text files wrap their lines at these widths. */
  private static final int SHORTEST_WRAPPED = 55;

  private static final int LONGEST_WRAPPED = 82;

  /** So long a line that ends in a word was cut there, even before a name. */
  private static final int FULL_LINE = 66;

  /** Stands for a mark whose meaning depends on the characters around it. */
  private static final byte BY_CONTEXT = 4;

  private static final byte[] OF_LATIN = new byte[256];

  static {
    for (char c = 0; c < OF_LATIN.length; c++) {
      OF_LATIN[c] = classify(c);
    }
  }

  private Gap() {}

  static byte between(String text, int from, int to) {
    int widest = NONE;
    for (int at = from; at < to; at++) {
      widest = Math.max(widest, of(text.charAt(at)));
    }
    return (byte) (widest == BY_CONTEXT ? inContext(text, from, to) : widest);
  }

  private static byte of(char c) {
    return c < OF_LATIN.length ? OF_LATIN[c] : classify(c);
  }

  private static byte classify(char c) {
    return switch (c) {
      case '!', '?', '|', '…', '·', '•', '»', '›', '。', '！', '？', '｜', '।', '؟' -> SENTENCE;
      case '\n', '.', '-', '–', '—', ':' -> BY_CONTEXT;
      case '&' -> STOP_WORDS;
      case ' ', '\'', '’', '®', '™', '\r', '\t', '\u00a0' -> NONE;
      default -> Character.isLetterOrDigit(c) ? STOP_WORDS : PUNCTUATION;
    };
  }

  private static int inContext(String text, int from, int to) {
    int widest = NONE;
    for (int at = from; at < to && widest < SENTENCE; at++) {
      char c = text.charAt(at);
      int gap = of(c);
      widest = Math.max(widest, gap == BY_CONTEXT ? ofMark(c, text, at) : gap);
    }
    return widest;
  }

  private static byte ofMark(char c, String text, int at) {
    return switch (c) {
      case '\n' -> wrapsLine(text, at) ? NONE : SENTENCE;
      case '.' -> followsInitial(text, at) ? NONE : SENTENCE;
      default -> {
        boolean spaced = at > 0 && (text.charAt(at - 1) == ' ' || text.charAt(at - 1) == c);
        yield spaced ? SENTENCE : c == '-' ? NONE : PUNCTUATION;
      }
    };
  }

  /** Whether a full line goes on in the next, which is in lower case or has the same indent. */
  private static boolean wrapsLine(String text, int lineEnd) {
    int lineStart = text.lastIndexOf('\n', lineEnd - 1) + 1;
    int length = lineEnd - lineStart;
    if (length < SHORTEST_WRAPPED || length > LONGEST_WRAPPED || lineEnd + 2 >= text.length()) {
      return false;
    }
    char next = text.charAt(lineEnd + 1);
    return Character.isLowerCase(next)
        || (length >= FULL_LINE
            && Character.isLetter(next)
            && Character.isLetter(text.charAt(lineEnd - 1)))
        || (next == ' '
            && text.charAt(lineStart) == ' '
            && Character.isLetter(text.charAt(lineEnd + 2)));
  }

  /** As in "John F. Kennedy" and "U.S. Army". */
  private static boolean followsInitial(String text, int dot) {
    return dot > 0
        && Character.isUpperCase(text.charAt(dot - 1))
        && (dot == 1 || !Character.isLetterOrDigit(text.charAt(dot - 2)));
  }
}
