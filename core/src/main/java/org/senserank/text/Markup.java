package org.senserank.text;

import org.jsoup.Jsoup;

/** Turns HTML into the text that a reader sees. */
public final class Markup {
  private Markup() {}

  /** The text without tags, and with entities resolved, even those escaped twice. */
  public static String toText(String html) {
    return Jsoup.parseBodyFragment(Jsoup.parseBodyFragment(html).text()).text();
  }
}
