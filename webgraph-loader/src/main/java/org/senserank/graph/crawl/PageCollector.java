package org.senserank.graph.crawl;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.senserank.graph.GraphBuilder;
import org.senserank.graph.Monitor;

/** Parses captures on all cores, and takes their links and pages in the order of the crawl. */
final class PageCollector implements Captures {
  private static final int BATCH_PAGES = 256;
  private static final int MOST_BROKEN_TO_NAME = 5;

  private final GraphBuilder graph;
  private final Consumer<Page> consumer;
  private final Monitor monitor;
  private final List<Html> batch = new ArrayList<>();
  private long batchBytes;
  private long pages;
  private long skipped;

  PageCollector(GraphBuilder graph, Consumer<Page> consumer, Monitor monitor) {
    this.graph = graph;
    this.consumer = consumer;
    this.monitor = monitor;
  }

  @Override
  public void page(Html html) {
    batch.add(html);
    batchBytes += html.bytes().length;
    if (batch.size() == BATCH_PAGES || batchBytes > LARGEST_PAGE_BYTES) {
      parseBatch();
    }
  }

  @Override
  public void redirect(String from, String to) {
    if (PageParser.pageName(to) != null) {
      graph.link(from, to);
    }
  }

  @Override
  public void broken(String where, String cause) {
    if (++skipped <= MOST_BROKEN_TO_NAME) {
      monitor.note("Skipped " + where + ": " + cause);
    }
  }

  Crawl.Counts finish() {
    parseBatch();
    return new Crawl.Counts(pages, skipped);
  }

  private void parseBatch() {
    batch.parallelStream().map(this::parse).toList().forEach(Runnable::run);
    batch.clear();
    batchBytes = 0;
  }

  /** Runs on any thread, and returns what the reading thread is to do about the page. */
  private Runnable parse(Html html) {
    try {
      Page page = PageParser.parse(html);
      return () -> add(page);
    } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
      return () -> broken(html.where(), "" + e.getMessage());
    }
  }

  private void add(Page page) {
    pages++;
    int source = graph.node(page.url());
    page.links().forEach(link -> graph.arc(source, graph.node(link)));
    consumer.accept(page);
  }
}
