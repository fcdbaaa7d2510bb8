package org.senserank.evaluation.data;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.senserank.TermStatistics;
import org.senserank.graph.GraphBuilder;
import org.senserank.graph.Monitor;
import org.senserank.graph.PageRank;
import org.senserank.input.InputException;
import org.senserank.input.Row;
import org.senserank.input.Table;
import org.senserank.web.Level;

/** A page graph as rows of two addresses. */
public final class LinksFile {
  private static final String[] FROM = {"from", "source", "src", "fromUrl", "sourceUrl", "url"};
  private static final String[] TO = {"to", "target", "dst", "toUrl", "targetUrl", "link"};

  private LinksFile() {}

  /** Each result's out-links, by the result's id. */
  public static Map<String, List<String>> read(Path file, DataSet data) {
    Map<String, List<String>> byPage = new HashMap<>();
    Map<String, List<String>> byResult = new HashMap<>();
    for (Hit hit : data.hits()) {
      byResult.put(hit.id(), byPage.computeIfAbsent(page(hit.url()), unused -> new ArrayList<>()));
    }
    // Edge lists come grouped by source, so most rows need no normalising.
    Map<String, String> lastPage = new HashMap<>();
    forEachLink(
        file,
        (from, to) -> {
          if (!lastPage.containsKey(from)) {
            lastPage.clear();
          }
          List<String> links = byPage.get(lastPage.computeIfAbsent(from, LinksFile::page));
          if (links != null) {
            links.add(to);
          }
        });
    if (byPage.values().stream().allMatch(List::isEmpty)) {
      throw new InputException(file, "no link starts at the url of a result of " + data.name());
    }
    return byResult;
  }

  /** Each page's PageRank within the file, by URL; NaN for a page that it lacks. */
  public static ToDoubleFunction<String> pageRanks(Path file) {
    GraphBuilder graph = new GraphBuilder(Level.PAGE);
    forEachLink(file, graph::link);
    return graph.rank(PageRank.DAMPING, Monitor.SILENT).ranking()::rankOf;
  }

  private static void forEachLink(Path file, BiConsumer<String, String> action) {
    try (Table table = Table.open(file, 2, Stream.of(FROM, TO).flatMap(Stream::of).toList())) {
      int from = table.columnOr(0, FROM);
      int to = table.columnOr(1, TO);
      for (Row row : table) {
        if (row.get(from).isEmpty() || row.get(to).isEmpty()) {
          throw row.error("expected two addresses, but one is empty");
        }
        action.accept(row.get(from), row.get(to));
      }
    }
  }

  /** How many results hold each link, as an index of them all would count. */
  public static TermStatistics statistics(Map<String, List<String>> linksByResult) {
    Map<String, Long> holders = new HashMap<>();
    for (List<String> links : linksByResult.values()) {
      links.stream().distinct().forEach(link -> holders.merge(link, 1L, Long::sum));
    }
    return links ->
        new TermStatistics.Counts(
            linksByResult.size(),
            links.stream().mapToLong(link -> holders.getOrDefault(link, 0L)).toArray());
  }

  private static String page(String address) {
    return Objects.requireNonNullElse(Level.PAGE.nameOf(address), address);
  }
}
