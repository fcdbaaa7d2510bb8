package org.senserank.cli.demo;

import java.io.IOException;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.solr.common.SolrInputDocument;
import org.senserank.graph.Monitor;
import org.senserank.graph.crawl.Crawl;
import org.senserank.graph.crawl.Page;
import org.senserank.web.Level;

/** A user's crawl, with the rank that each page has within it. */
record CrawledPages(Crawl crawl, Monitor monitor) implements Pages {
  @Override
  public String description() {
    return crawl.inputs().stream()
        .map(input -> String.valueOf(input.toAbsolutePath().normalize().getFileName()))
        .collect(Collectors.joining(", ", "the crawl in ", "."));
  }

  /** Pages of a folder that names no site are given this host, where nothing serves them. */
  @Override
  public boolean isReachable(String url) {
    return !url.startsWith("http://localhost/");
  }

  @Override
  public void forEach(Consumer<SolrInputDocument> sink) throws IOException {
    // By page, as many crawls are of a single site.
    crawl.rankedPages(Level.PAGE, monitor, (page, rank) -> sink.accept(documentOf(page, rank)));
  }

  private static SolrInputDocument documentOf(Page page, double rank) {
    SolrInputDocument document =
        new SolrInputDocument(
            "id", page.url(), "url", page.url(), "title", page.title(), "text", page.text());
    page.links().forEach(link -> document.addField("links", link));
    document.addField("rank", rank);
    return document;
  }
}
