package org.senserank.evaluation.data;

import java.util.List;
import org.jsoup.parser.Parser;
import org.senserank.SearchResult;

/**
 * One row of {@code results.txt}, or one document of a collection. Title and snippet keep their
 * markup.
 *
 * @param id in {@code results.txt}, the topic's id, a dot, and the result's place in the ranking
 * @param url empty if unknown
 * @param tags what people tagged it with, which no algorithm may see
 */
public record Hit(String id, String url, String title, String snippet, List<String> tags) {
  public Hit {
    tags = List.copyOf(tags);
  }

  public Hit(String id, String url, String title, String snippet) {
    this(id, url, title, snippet, List.of());
  }

  /** The URL as a browser takes it. Data sets escape its ampersands, some more than once. */
  public String plainUrl() {
    return Parser.unescapeEntities(url.replaceAll("&(amp;)+", "&amp;"), true);
  }

  /** What a clustering algorithm may see. */
  public SearchResult toSearchResult() {
    return SearchResult.of(id, title, snippet)
        .withTitleIndex(title.isEmpty() ? SearchResult.NO_TITLE : 0)
        .withUrl(url.isEmpty() ? null : url);
  }
}
