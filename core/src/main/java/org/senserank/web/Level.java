package org.senserank.web;

import crawlercommons.domains.EffectiveTldFinder;
import org.jspecify.annotations.Nullable;

/** How finely addresses are told apart. */
public enum Level {
  DOMAIN,
  HOST,
  PAGE;

  /** The normal form of a URL or host at this level, or null if it is malformed. */
  public @Nullable String nameOf(String address) {
    if (this == PAGE) {
      return address;
    }
    String host = address.replaceFirst("^\\w+://", "").replaceFirst("[/:?#].*", "");
    return this == HOST ? host : EffectiveTldFinder.getAssignedDomain(host, true, true);
  }
}
