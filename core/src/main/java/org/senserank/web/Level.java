package org.senserank.web;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How finely addresses are told apart, from the coarsest to the finest. */
public enum Level {
  /** The registrable domain, by the ICANN part of the Public Suffix List: {@code bbc.co.uk}. */
  DOMAIN,
  /** The host, with no port: {@code www.bbc.co.uk}. */
  HOST,
  /** Host, unusual port, path and query: {@code www.bbc.co.uk/news?page=2}. */
  PAGE;

  /**
   * The normal form of a URL or host at this level, or null if it has no well-formed host. The
   * scheme, user, fragment, case of the host and its trailing dot never count. Names are ASCII, and
   * a name is its own normal form. This method is thread-safe and never throws.
   */
  public @Nullable String nameOf(String address) {
    return NormalForm.URL_STANDARD.nameOf(this, address);
  }

  /** The level as users write it: {@code domain}, {@code host} or {@code page}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
