package org.senserank.benchmarks.library;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.senserank.Options;
import org.senserank.SearchResult;
import org.senserank.benchmarks.data.Article;
import org.senserank.benchmarks.data.Evidence;
import org.senserank.benchmarks.data.Page;
import org.senserank.benchmarks.data.PublicData;
import org.senserank.evaluation.data.CollectionStatistics;
import org.senserank.evaluation.data.LinksFile;

/** Different result lists of one size, spread evenly over a collection. */
public enum Input {
  SNIPPETS_64("64 snippets", 64, 50),
  SNIPPETS_256("256 snippets", 256, 12),
  SNIPPETS_1000("1,000 snippets", 1000, 4),
  SNIPPETS_6400("6,400 snippets", 6400, 2),
  PAGES_100("100 web pages", 100, 10),
  ARTICLES_100("100 whole articles", 100, 3),
  MARKUP_64("64 snippets, raw markup", 64, 50),
  COLD_64("64 snippets, stem cache flushed", 64, 50),
  LINKS_64("64 snippets with links", 64, 50),
  LINKS_1000("1,000 snippets with links", 1000, 4),
  VECTORS_64("64 snippets with vectors", 64, 50),
  VECTORS_1000("1,000 snippets with vectors", 1000, 4),
  SNIPPETS_640("640 snippets", 640, 5),
  CATEGORIES_64("64 snippets with categories", 64, 50),
  CATEGORIES_640("640 snippets with categories", 640, 5);

  private static final int SNIPPET_LENGTH = 160;
  private static final Map<Input, List<ResultList>> LISTS = new ConcurrentHashMap<>();

  final String title;
  final int size;
  final int listCount;

  Input(String title, int size, int listCount) {
    this.title = title;
    this.size = size;
    this.listCount = listCount;
  }

  String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  List<ResultList> lists() {
    return LISTS.computeIfAbsent(this, Input::cut);
  }

  private List<ResultList> cut() {
    List<Page> pages = collection();
    List<SearchResult> results = pages.stream().map(this::toResult).toList();
    Map<String, List<String>> links = new HashMap<>();
    results.forEach(result -> links.put(result.id(), result.links()));
    Options.Builder options =
        Options.builder()
            .statistics(CollectionStatistics.of(results))
            .linkStatistics(LinksFile.statistics(links));
    List<ResultList> lists = new ArrayList<>();
    for (int list = 0; list < listCount; list++) {
      int start = list * (pages.size() - size) / (listCount - 1);
      options.query(pages.get(start).query());
      lists.add(new ResultList(results.subList(start, start + size), options.build()));
    }
    return lists;
  }

  private List<Page> collection() {
    return switch (this) {
      case MARKUP_64 -> PublicData.snippets();
      case PAGES_100 -> PublicData.plain(PublicData.webKb());
      case ARTICLES_100 ->
          Article.commonWords().stream().limit(listCount).flatMap(this::articlesWith).toList();
      case SNIPPETS_6400 ->
          Stream.concat(
                  PublicData.plain(PublicData.snippets()).stream(),
                  Article.all().stream().map(Input::passage))
              .toList();
      default -> PublicData.plain(PublicData.snippets());
    };
  }

  private Stream<Page> articlesWith(String word) {
    return Article.all().stream()
        .filter(article -> article.text().contains(" " + word + " "))
        .limit(size)
        .map(article -> article.toPage(word, article.text()));
  }

  private static Page passage(Article article) {
    String text = article.text();
    int middle = text.length() / 2;
    return article.toPage(
        article.title(), text.substring(middle, Math.min(middle + SNIPPET_LENGTH, text.length())));
  }

  private SearchResult toResult(Page page) {
    return switch (this) {
      case VECTORS_64, VECTORS_1000 -> page.toResult().withVector(Evidence.vector(page));
      case LINKS_64, LINKS_1000 -> page.toResult().withLinks(Evidence.links(page));
      case CATEGORIES_64, CATEGORIES_640 ->
          page.toResult().withCategories(Evidence.categories(page));
      default -> page.toResult();
    };
  }
}
