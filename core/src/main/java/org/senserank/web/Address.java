package org.senserank.web;

import org.jspecify.annotations.Nullable;

/**
 * A URL cut after its authority.
 *
 * @param host in normal form
 * @param port 0 if there is none
 * @param pathStart where the path, query and fragment begin in {@code text}
 * @param asBrowsers whether it is an http(s) URL, to be read by the URL standard
 */
record Address(
    String text, String host, int port, int pathStart, boolean hasUser, boolean asBrowsers) {
  private static final int HIGHEST_PORT = 65_535;

  static @Nullable Address parse(String address, NormalForm form) {
    String text = address.strip();
    boolean asBrowsers = form == NormalForm.URL_STANDARD && WebUrls.isHttp(text);
    Address parts = cut(text, form, asBrowsers);
    // Mending every URL would cost a third more. One that needs it seems to have no host, or a
    // user.
    return asBrowsers && (parts == null || parts.hasUser())
        ? cut(WebUrls.mend(text), form, true)
        : parts;
  }

  private static @Nullable Address cut(String text, NormalForm form, boolean asBrowsers) {
    int afterScheme = afterScheme(text);
    int start = afterScheme;
    int colon = -1;
    int end = start;
    for (; end < text.length(); end++) {
      char c = text.charAt(end);
      if (c == '/' || c == '?' || c == '#') {
        break;
      } else if (c == ':') {
        colon = end;
      } else if (c == ']') {
        colon = -1;
      } else if (c == '@' && afterScheme > 0) { // With no "//" this is a mail address.
        start = end + 1;
        colon = -1;
      }
    }
    int port = colon < 0 ? 0 : port(text, colon + 1, end);
    String host = Hosts.normalise(text.substring(start, colon < 0 ? end : colon), form);
    // Only in a URL is a number an IP address: a graph's bare ids are names too.
    host = host != null && asBrowsers ? Ipv4.normalise(host) : host;
    boolean otherScheme = afterScheme == 0 && colon == end - 1; // Such as "file:/a" or "about:".
    return host == null || port < 0 || otherScheme
        ? null
        : new Address(text, host, port, end, start > afterScheme, asBrowsers);
  }

  /** The scheme does not count, so neither do the ports that stand for one. */
  String page() {
    int fragment = text.indexOf('#', pathStart);
    String path =
        PagePaths.normalise(text, pathStart, fragment < 0 ? text.length() : fragment, asBrowsers);
    boolean usualPort = port == 0 || port == 80 || port == 443;
    return (usualPort ? host : host.concat(":").concat(Integer.toString(port))).concat(path);
  }

  private static int afterScheme(String text) {
    int at = 0;
    while (at < text.length() && isSchemeCharacter(text.charAt(at))) {
      at++;
    }
    if (at == 0) {
      return text.startsWith("//") ? 2 : 0;
    }
    return text.startsWith("://", at) ? at + 3 : 0;
  }

  private static boolean isSchemeCharacter(char c) {
    return (c >= 'a' && c <= 'z')
        || (c >= 'A' && c <= 'Z')
        || (c >= '0' && c <= '9')
        || c == '+'
        || c == '-';
  }

  private static int port(String text, int from, int to) {
    int port = 0;
    for (int at = from; at < to; at++) {
      int digit = text.charAt(at) - '0';
      port = port * 10 + digit;
      if (digit < 0 || digit > 9 || port > HIGHEST_PORT) {
        return -1;
      }
    }
    return port;
  }
}
