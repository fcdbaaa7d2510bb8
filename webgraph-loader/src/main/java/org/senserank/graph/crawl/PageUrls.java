package org.senserank.graph.crawl;

import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import org.senserank.web.Level;
import org.senserank.web.WebUrls;

/** The addresses of pages. */
final class PageUrls {
  /** Solr refuses a whole batch over one string of more than 32 KB. */
  private static final int LONGEST_URL = 8000;

  private PageUrls() {}

  /** The name of an http(s) URL at page level, or null. */
  static @Nullable String nameOf(String url) {
    return WebUrls.isHttp(url) && url.length() <= LONGEST_URL ? Level.PAGE.nameOf(url) : null;
  }

  /** Where a link on a page with this base leads, with no fragment; empty if nowhere. */
  static String resolve(String base, String link) {
    Element anchor = new Element("a").attr("href", WebUrls.mend(link));
    anchor.setBaseUri(base);
    String url = anchor.absUrl("href");
    int fragment = url.indexOf('#');
    return fragment < 0 ? url : url.substring(0, fragment);
  }
}
