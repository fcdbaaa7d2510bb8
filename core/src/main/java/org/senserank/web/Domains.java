package org.senserank.web;

import com.google.common.net.InternetDomainName;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Folds hosts to their registrable domain. */
final class Domains {
  /** Large top-level domains with no public suffix below them: their hosts need no list. */
  static final Set<String> FLAT =
      Set.of("com", "org", "net", "edu", "gov", "info", "de", "nl", "ru", "ch", "eu");

  private record Folded(String host, String domain) {}

  /** Entries are immutable and any may be lost, so threads share the slots without a lock. */
  private static final @Nullable Folded[] RECENT = new Folded[1 << 13];

  private Domains() {}

  /** The domain of a normal host. An IP address or a bare public suffix is its own domain. */
  static String registrable(String host) {
    int lastDot = host.lastIndexOf('.');
    int dotBefore = host.lastIndexOf('.', lastDot - 1);
    if (dotBefore < 0 || host.charAt(lastDot + 1) < 'a') {
      return host;
    }
    if (FLAT.contains(host.substring(lastDot + 1))) {
      return host.substring(dotBefore + 1);
    }
    int slot = host.hashCode() & (RECENT.length - 1);
    Folded folded = RECENT[slot];
    if (folded == null || !folded.host().equals(host)) {
      folded = new Folded(host, host.substring(domainStart(host, dotBefore + 1)));
      RECENT[slot] = folded;
    }
    return folded.domain();
  }

  private static int domainStart(String host, int lastTwoLabels) {
    InternetDomainName suffix = InternetDomainName.from(withValidEdges(host)).registrySuffix();
    if (suffix == null) {
      return lastTwoLabels; // The list's own rule for an unlisted top-level domain.
    }
    return host.lastIndexOf('.', host.length() - suffix.toString().length() - 2) + 1;
  }

  /** Real hosts have labels like {@code -name-}, which Guava refuses. No listed suffix has one. */
  private static String withValidEdges(String host) {
    char[] chars = host.toCharArray();
    for (int at = 0; at < chars.length; at++) {
      if ((chars[at] == '-' || chars[at] == '_')
          && (at == 0 || at == chars.length - 1 || chars[at - 1] == '.' || chars[at + 1] == '.')) {
        chars[at] = '0';
      }
    }
    return new String(chars);
  }
}
