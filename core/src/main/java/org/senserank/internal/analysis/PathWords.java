package org.senserank.internal.analysis;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The words of a URL's path, which often name the page's subject or its section of the site. */
final class PathWords {
  private static final int LONGEST_PATH = 200;
  private static final int LONGEST_EXTENSION = 5;

  private static final char[] LETTERS_ONLY = new char[128];

  static {
    for (char c = 0; c < LETTERS_ONLY.length; c++) {
      LETTERS_ONLY[c] = Character.isLetter(c) ? c : ' ';
    }
  }

  private PathWords() {}

  static String of(@Nullable String url) {
    if (url == null) {
      return "";
    }
    int start = url.indexOf('/', url.indexOf("//") + 2);
    if (start < 0) {
      return "";
    }
    int end = Math.min(url.length(), start + LONGEST_PATH);
    end = before(url, '#', start, before(url, '?', start, end));
    int dot = url.lastIndexOf('.', end - 1);
    if (dot > start && end - dot <= LONGEST_EXTENSION + 1) {
      end = dot;
    }
    char[] path = decoded(url.substring(start, end)).toCharArray();
    for (int i = 0; i < path.length; i++) {
      char c = path[i];
      path[i] = c < LETTERS_ONLY.length ? LETTERS_ONLY[c] : c;
    }
    return new String(path);
  }

  private static int before(String url, char mark, int start, int end) {
    int at = url.indexOf(mark, start);
    return at >= 0 && at < end ? at : end;
  }

  private static String decoded(String path) {
    try {
      return path.indexOf('%') < 0 ? path : URLDecoder.decode(path, StandardCharsets.UTF_8);
    } catch (IllegalArgumentException brokenEscape) {
      return "";
    }
  }
}
