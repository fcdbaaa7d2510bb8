package org.senserank.graph.crawl;

import it.unimi.dsi.fastutil.longs.LongSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ObjLongConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.senserank.graph.GraphBuilder;
import org.senserank.graph.Monitor;
import org.senserank.graph.PageRank;
import org.senserank.graph.Parts;
import org.senserank.graph.Ranking;
import org.senserank.input.InputException;
import org.senserank.web.Level;

/**
 * Saved web pages. A broken page is skipped and counted; a crawl with no page is refused.
 *
 * @param warcs WARC, ARC or WACZ files, or folders of them
 * @param htmlFolders folders of HTML files, or single files
 * @param baseUrl the URL of the HTML folders; null to tell it from the names of files and folders
 */
public record Crawl(List<Path> warcs, List<Path> htmlFolders, @Nullable String baseUrl) {
  /** How many pages were read, and how many were lost as broken, partial or missing. */
  public record Counts(long pages, long skipped) {}

  /** The positions of the pages that count, and what became of the other records. */
  private record Outcome(LongSet pages, long skipped, String summary) {
    Counts report(Monitor monitor) {
      monitor.note("Pages: " + pages.size() + ". " + summary);
      return new Counts(pages.size(), skipped);
    }
  }

  public Crawl {
    if (baseUrl != null && PageUrls.nameOf(baseUrl) == null) {
      throw new InputException("the base URL must be like https://example.org/, not " + baseUrl);
    }
  }

  /** Adds each page, link and redirect. Pages that are linked to but not crawled are nodes too. */
  public Counts readInto(GraphBuilder graph, Monitor monitor) {
    return read(graph, (page, position) -> {}, monitor).report(monitor);
  }

  /**
   * Gives each page once, with the PageRank that it or its site has within this crawl. Of several
   * captures of one URL the latest counts. The pages' text is never all in memory.
   */
  public Counts rankedPages(Level level, Monitor monitor, ObjDoubleConsumer<Page> consumer)
      throws IOException {
    try (PageSpool spool = new PageSpool()) {
      GraphBuilder graph = new GraphBuilder(level);
      Outcome outcome = read(graph, spool::add, monitor);
      Ranking ranking = graph.rank(PageRank.DAMPING, monitor).ranking();
      spool.replay(outcome.pages(), page -> consumer.accept(page, ranking.rankOf(page.url())));
      return outcome.report(monitor);
    }
  }

  private Outcome read(GraphBuilder graph, ObjLongConsumer<Page> consumer, Monitor monitor) {
    List<Path> archives =
        warcs.stream().flatMap(warc -> Parts.of(warc, WarcFile::hasWarcName).stream()).toList();
    List<HtmlFolder> folders =
        htmlFolders.stream().map(folder -> new HtmlFolder(folder, baseUrl)).toList();
    if (baseUrl == null && folders.stream().anyMatch(HtmlFolder::hasUnknownSite)) {
      monitor.note(
          "Pages whose folder names no host are put under "
              + HtmlFolder.UNKNOWN_SITE
              + ". To give their real address, add --base-url.");
    }
    long total =
        Parts.bytes(archives)
            + folders.stream().map(HtmlFolder::files).mapToLong(Parts::bytes).sum();
    AtomicLong done = new AtomicLong();
    LongConsumer bytesRead =
        bytes ->
            monitor.progress(Monitor.Stage.CRAWL, done.addAndGet(bytes), total == 0 ? -1 : total);
    PageCollector collector = new PageCollector(graph, consumer, monitor);
    int input = 0;
    for (Path archive : archives) {
      WarcFile.read(archive, input++, collector, bytesRead);
    }
    for (HtmlFolder folder : folders) {
      folder.read(input++, collector, bytesRead);
    }
    LongSet pages = collector.finish(archives);
    if (pages.isEmpty()) {
      throw new InputException(
          inputs().stream().map(Path::toString).collect(Collectors.joining(", ")),
          "no HTML page was found. " + collector.summary());
    }
    return new Outcome(pages, collector.skipped(), collector.summary());
  }

  /** The files and folders, as they were given. */
  public List<Path> inputs() {
    return Stream.concat(warcs.stream(), htmlFolders.stream()).toList();
  }
}
