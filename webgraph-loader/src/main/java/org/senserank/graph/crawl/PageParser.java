package org.senserank.graph.crawl;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;
import org.senserank.web.Level;

/** Takes the title, the text and the links from HTML. */
final class PageParser {
  /** Solr refuses a whole batch over one string of more than 32 KB. */
  private static final int LONGEST_URL = 8000;

  private static final int BYTES_TO_JUDGE = 1000;
  private static final Pattern NOT_ENDORSED =
      Pattern.compile("(?i)(?:^|\\s)(?:nofollow|ugc|sponsored)(?:\\s|$)");
  private static final Pattern ROBOTS_NOFOLLOW =
      Pattern.compile("(?i)(?:^|,)\\s*+(?:nofollow|none)\\b|\\snofollow\\b");

  private PageParser() {}

  /** Throws if the page is broken, with the cause as the message. */
  static Page parse(Captures.Html html) throws IOException {
    String self = pageName(html.url());
    if (self == null) {
      throw new IOException("its URL is malformed, or not http(s)");
    }
    Document document =
        Jsoup.parse(new ByteArrayInputStream(html.bytes()), known(html.charset()), html.url());
    if (isBinary(html.bytes()) && !document.charset().name().matches("UTF-(16|32).*")) {
      throw new IOException("it is not text");
    }
    Map<String, String> links = new LinkedHashMap<>();
    if (html.follow()
        && document.select("meta[name=robots]").stream()
            .noneMatch(meta -> saysNofollow(meta.attr("content")))) {
      for (Element anchor : document.select("a[href], area[href]")) {
        String url = html.aliases().apply(withoutFragment(anchor.absUrl("href")));
        String name = pageName(url);
        if (name != null
            && !name.equals(self)
            && !NOT_ENDORSED.matcher(anchor.attr("rel")).find()) {
          links.putIfAbsent(name, url);
        }
      }
    }
    return new Page(
        html.url(), document.title(), document.body().text(), List.copyOf(links.values()));
  }

  /** Whether a robots tag or header forbids following the page's links. */
  static boolean saysNofollow(String directives) {
    return ROBOTS_NOFOLLOW.matcher(directives).find();
  }

  /** The name of an http(s) URL at page level, or null. */
  static @Nullable String pageName(String url) {
    boolean web =
        url.regionMatches(true, 0, "http://", 0, 7) || url.regionMatches(true, 0, "https://", 0, 8);
    return web && url.length() <= LONGEST_URL ? Level.PAGE.nameOf(url) : null;
  }

  private static String withoutFragment(String url) {
    int fragment = url.indexOf('#');
    return fragment < 0 ? url : url.substring(0, fragment);
  }

  /** A misspelt charset is left to the page's own declaration, as browsers do. */
  private static @Nullable String known(@Nullable String charset) {
    try {
      return charset == null ? null : Charset.forName(charset).name();
    } catch (IllegalArgumentException unknown) {
      return null;
    }
  }

  /** Real pages have a stray control byte; images and archives have one in thirty or more. */
  private static boolean isBinary(byte[] bytes) {
    int judged = Math.min(bytes.length, BYTES_TO_JUDGE);
    long controls =
        IntStream.range(0, judged).filter(i -> bytes[i] >= 0 && bytes[i] < '\t').count();
    return controls > 2 && controls * 50 > judged;
  }
}
