package org.senserank.graph;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What pages and servers tell crawlers about their links. */
public final class Robots {
  private static final Pattern UNENDORSED =
      Pattern.compile("(?i)(?:^|[\\s,;])(?:nofollow|ugc|sponsored)(?:[\\s,;]|$)");

  /** A rule with a value, such as {@code max-image-preview: none}, or else a crawler's name. */
  private static final Pattern PREFIX =
      Pattern.compile("\\s*+(?:(max-[\\w-]++|unavailable_after)|([a-z*][\\w.-]*+))\\s*+:\\s*+");

  private static final Pattern NOFOLLOW = Pattern.compile("^\\s*+none\\b|\\bnofollow\\b");

  private Robots() {}

  /** Whether a link's {@code rel} withholds rank from its target. */
  public static boolean isUnendorsed(String rel) {
    return !rel.isEmpty() && UNENDORSED.matcher(rel).find();
  }

  /**
   * Whether a robots tag or one X-Robots-Tag header forbids all crawlers to follow the page's
   * links. The rules after a crawler's name hold for that crawler alone.
   */
  public static boolean forbidsFollowing(String rules) {
    boolean forAll = true;
    for (String rule : rules.toLowerCase(Locale.ROOT).split(",", -1)) {
      Matcher prefix = PREFIX.matcher(rule);
      boolean named = prefix.lookingAt() && prefix.group(2) != null;
      if (named) {
        forAll = prefix.group(2).equals("*") || prefix.group(2).equals("robots");
      }
      if (forAll && NOFOLLOW.matcher(named ? rule.substring(prefix.end()) : rule).find()) {
        return true;
      }
    }
    return false;
  }
}
