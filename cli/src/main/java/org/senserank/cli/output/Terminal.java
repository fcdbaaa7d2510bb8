package org.senserank.cli.output;

/** Keeps users' text from steering a terminal. */
public final class Terminal {
  private Terminal() {}

  /** The text on one line: breaks and tabs become spaces, and other controls U+FFFD. */
  public static String harmless(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      if (isControl(chars[i])) {
        chars[i] = Character.isWhitespace(chars[i]) ? ' ' : '\uFFFD';
      }
    }
    return new String(chars);
  }

  /** The text cut to this many characters, with an ellipsis if it had more. */
  public static String shortened(String text, int most) {
    return text.codePointCount(0, text.length()) <= most
        ? text
        : text.substring(0, text.offsetByCodePoints(0, most - 1)) + "…";
  }

  /** C0 and C1 controls, line separators, and the marks that reverse the text after them. */
  static boolean isControl(int c) {
    return Character.isISOControl(c)
        || (c >= 0x2028 && c <= 0x202E)
        || (c >= 0x2066 && c <= 0x2069);
  }
}
