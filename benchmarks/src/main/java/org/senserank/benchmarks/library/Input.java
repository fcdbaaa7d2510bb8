package org.senserank.benchmarks.library;

import static org.senserank.benchmarks.data.PublicData.AMBIENT;
import static org.senserank.benchmarks.data.PublicData.SEMEVAL;
import static org.senserank.benchmarks.data.PublicData.WIKI_TOPICS;
import static org.senserank.benchmarks.data.PublicData.plain;
import static org.senserank.benchmarks.data.PublicData.snippets;
import static org.senserank.benchmarks.data.PublicData.webKb;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.senserank.Options;
import org.senserank.SearchResult;
import org.senserank.benchmarks.data.Evidence;
import org.senserank.benchmarks.data.Page;
import org.senserank.evaluation.data.CollectionStatistics;
import org.senserank.evaluation.data.LinksFile;

/** Different result lists of one size, spread evenly over a collection. */
public enum Input {
  SNIPPETS_64("64 snippets", 64, 100),
  SNIPPETS_256("256 snippets", 256, 25),
  SNIPPETS_1000("1,000 snippets", 1000, 6),
  SNIPPETS_6400("6,400 snippets", 6400, 2),
  PAGES("100 WebKB pages", 100, 10),
  RAW_SNIPPETS("64 snippets, raw markup", 64, 100),
  FIRST_SIGHT("64 snippets, stem cache flushed", 64, 100),
  GROWTH_1000("1,000", 1000, 11),
  GROWTH_10000("10,000", 10_000, 2),
  VECTORS_64("64 snippets", 64, 100),
  VECTORS_1000("1,000 snippets", 1000, 6),
  LINKS_64("64 snippets", 64, 100),
  LINKS_1000("1,000 snippets", 1000, 6);

  private static final int SNIPPET_LENGTH = 160;
  private static final Map<Input, List<ResultList>> LISTS = new ConcurrentHashMap<>();

  final String title;
  final int listCount;
  private final int size;

  Input(String title, int size, int listCount) {
    this.title = title;
    this.size = size;
    this.listCount = listCount;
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
      case RAW_SNIPPETS -> snippets(SEMEVAL);
      case PAGES -> plain(webKb());
      case SNIPPETS_6400, GROWTH_1000, GROWTH_10000 ->
          Stream.concat(
                  Stream.of(SEMEVAL, AMBIENT, WIKI_TOPICS)
                      .flatMap(dataSet -> plain(snippets(dataSet)).stream()),
                  plain(webKb()).stream().map(Input::opening))
              .toList();
      default -> plain(snippets(SEMEVAL));
    };
  }

  private static Page opening(Page page) {
    String text = page.text().substring(0, Math.min(SNIPPET_LENGTH, page.text().length()));
    return new Page(page.id(), page.query(), page.url(), page.rank(), page.title(), text);
  }

  private SearchResult toResult(Page page) {
    return switch (this) {
      case VECTORS_64, VECTORS_1000 -> page.toResult().withVector(Evidence.vector(page));
      case LINKS_64, LINKS_1000 -> page.toResult().withLinks(Evidence.links(page));
      default -> page.toResult();
    };
  }
}
