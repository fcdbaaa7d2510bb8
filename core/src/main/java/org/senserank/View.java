package org.senserank;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What {@link Algorithm#SENSE_RANK} makes of a list. The other algorithms always partition it. */
public enum View {
  /** Up to ten entries to click, named senses and narrow topics, which may overlap. */
  BROWSE,
  /** The partition by sense: each result is in one cluster, or among the other topics. */
  SENSES;

  /** The view with this {@link #key}, in any letter case. */
  public static Optional<View> named(String name) {
    return Arrays.stream(values()).filter(each -> each.key().equalsIgnoreCase(name)).findFirst();
  }

  /** The name that users write, as in {@code clustering.view}. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
