package org.senserank.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.net.InetAddresses;
import java.net.IDN;
import java.net.URLDecoder;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Host names in lower-case ASCII with no trailing dot, and IPv6 addresses in their short form. */
final class Hosts {
  private static final int LONGEST_HOST = 253;
  private static final int LONGEST_LABEL = 63;

  private static final boolean[] IN_LABEL = new boolean[128];

  static {
    for (char c = 0; c < IN_LABEL.length; c++) {
      IN_LABEL[c] = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-' || c == '_';
    }
  }

  private Hosts() {}

  static @Nullable String normalise(String host, NormalForm form) {
    String name = host.endsWith(".") ? host.substring(0, host.length() - 1) : host;
    if (name.length() > LONGEST_HOST) {
      return null;
    }
    return isNormal(name) ? name : rewrite(host, form);
  }

  private static @Nullable String rewrite(String host, NormalForm form) {
    try {
      if (host.startsWith("[")) {
        // Some Guava versions look a zone ("%eth0") up among this machine's interfaces.
        return host.contains("%")
            ? null
            : InetAddresses.toUriString(InetAddresses.forUriString(host));
      }
      String ascii =
          (form == NormalForm.IDNA_2003 ? IDN.toASCII(host, IDN.ALLOW_UNASSIGNED) : toAscii(host))
              .toLowerCase(Locale.ROOT);
      String name = ascii.endsWith(".") ? ascii.substring(0, ascii.length() - 1) : ascii;
      return isNormal(name) ? name : null;
    } catch (IllegalArgumentException malformed) {
      return null;
    }
  }

  private static String toAscii(String host) {
    String decoded = URLDecoder.decode(host.replace("+", "%2B"), UTF_8);
    return CharMatcher.ascii().matchesAllOf(decoded) ? decoded : Uts46.toAscii(decoded);
  }

  private static boolean isNormal(String name) {
    return isNormal(name, 0, name.length());
  }

  static boolean isNormal(String text, int from, int to) {
    int label = 0;
    for (int at = from; at < to; at++) {
      char c = text.charAt(at);
      if (c == '.' && label > 0) {
        label = 0;
      } else if (c >= IN_LABEL.length || !IN_LABEL[c] || ++label > LONGEST_LABEL) {
        return false;
      }
    }
    return label > 0 && to - from <= LONGEST_HOST;
  }
}
