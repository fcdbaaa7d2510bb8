package org.senserank.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;

/** One spelling for a path and its query: escapes only where needed, and no dot segments. */
final class PagePaths {
  /** These mean something else once their escape is undone. */
  private static final String DELIMITERS = "/?#&=+;%";

  private PagePaths() {}

  static String normalise(String url, int from, int to, boolean asBrowsers) {
    if (isPlain(url, from, to)) {
      return url.substring(from, to);
    }
    String written = url.substring(from, to);
    String escaped = withNormalEscapes(asBrowsers ? WebUrls.mend(written) : written);
    int mark = escaped.indexOf('?');
    int query = mark < 0 ? escaped.length() : mark;
    return withoutDotSegments(escaped.substring(0, query)).concat(escaped.substring(query));
  }

  /** Whether a path is in that spelling already, with no fragment. */
  static boolean isPlain(String url, int from, int to) {
    boolean plain = from < to && url.charAt(from) == '/';
    for (int at = from + 1; plain && at < to; at++) {
      char c = url.charAt(at);
      plain =
          isPrintable(c)
              && c != '%'
              && c != '\\'
              && c != '#'
              && (c != '.' || url.charAt(at - 1) != '/');
    }
    return plain;
  }

  private static boolean isPrintable(int c) {
    return c > ' ' && c < 0x7F;
  }

  private static String withNormalEscapes(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    StringBuilder normal = new StringBuilder(bytes.length);
    int at = 0;
    while (at < bytes.length) {
      boolean escape =
          bytes[at] == '%'
              && at + 2 < bytes.length
              && HexFormat.isHexDigit(bytes[at + 1])
              && HexFormat.isHexDigit(bytes[at + 2]);
      int c =
          escape
              ? HexFormat.fromHexDigit(bytes[at + 1]) * 16 + HexFormat.fromHexDigit(bytes[at + 2])
              : bytes[at];
      at += escape ? 3 : 1;
      if (isPrintable(c) && c != '%' && !(escape && DELIMITERS.indexOf(c) >= 0)) {
        normal.append((char) c);
      } else {
        HexFormat.of().toHexDigits(normal.append('%'), (byte) c);
      }
    }
    return normal.toString();
  }

  private static String withoutDotSegments(String path) {
    if (!path.contains("/.")) {
      return path.isEmpty() ? "/" : path;
    }
    String[] segments = path.substring(1).split("/", -1);
    Deque<String> kept = new ArrayDeque<>();
    for (int i = 0; i < segments.length; i++) {
      if (segments[i].equals("..")) {
        kept.pollLast();
      }
      if (!segments[i].equals(".") && !segments[i].equals("..")) {
        kept.add(segments[i]);
      } else if (i == segments.length - 1) {
        kept.add("");
      }
    }
    return "/".concat(String.join("/", kept));
  }
}
