package org.senserank.internal.analysis;

import java.util.regex.Pattern;

/** Web addresses in running text. Posts on any subject share them, as they share "t.co". */
final class WrittenLinks {
  /** In scripts that have no spaces, the text goes on right after the address. */
  private static final Pattern LINK =
      Pattern.compile(
          // The look-ahead rejects most positions at once.
          "(?=[hHwW])(?i)(?:https?://|(?<![a-z0-9])www\\.(?=\\S))"
              + "[^\\h\\v<>\"\\u3000-\\u30ff\\uff00-\\uffef\\p{IsHan}\\p{IsHangul}\\p{IsThai}]*");

  private WrittenLinks() {}

  /** The text with spaces in place of its links, so that every other word keeps its offset. */
  static String blanked(String text) {
    // Few texts have a link, and these searches cost far less than the pattern.
    if (!text.contains("://") && !text.contains("www.") && !text.contains("WWW.")) {
      return text;
    }
    return LINK.matcher(text).replaceAll(link -> " ".repeat(link.end() - link.start()));
  }
}
