package org.senserank.evaluation.data;

import org.jsoup.parser.Parser;
import org.senserank.SearchResult;

/**
 * One row of {@code results.txt}. Title and snippet keep their markup.
 *
 * @param id the topic's id, a dot, and the result's place in the engine's ranking
 * @param url empty if unknown
 */
public record Hit(String id, String url, String title, String snippet) {
  /** The URL as a browser takes it. Data sets escape its ampersands, some more than once. */
  public String plainUrl() {
    return Parser.unescapeEntities(url.replaceAll("&(amp;)+", "&amp;"), true);
  }

  /** What a clustering algorithm may see. */
  public SearchResult toSearchResult() {
    return SearchResult.of(id, title, snippet).withUrl(url.isEmpty() ? null : url);
  }
}
