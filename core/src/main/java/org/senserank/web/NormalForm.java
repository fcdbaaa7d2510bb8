package org.senserank.web;

import org.jspecify.annotations.Nullable;

/** The rules by which an address becomes a name. A stored name is found only by the same rules. */
public enum NormalForm {
  /** RFC 3986 with IDNA 2003, in which {@code faß.de} is {@code fass.de}. */
  IDNA_2003,
  /** The WHATWG URL standard, which browsers follow. */
  URL_STANDARD;

  /** As {@link Level#nameOf}, by these rules. */
  public @Nullable String nameOf(Level level, String address) {
    Address parts = Address.parse(address, this);
    if (parts == null) {
      return null;
    }
    return switch (level) {
      case DOMAIN -> Domains.registrable(parts.host());
      case HOST -> parts.host();
      case PAGE -> parts.page();
    };
  }
}
