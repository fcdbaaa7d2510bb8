package org.senserank.cli.demo;

import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.function.Consumer;
import org.apache.solr.common.SolrInputDocument;
import org.senserank.cli.explore.Corpus;
import org.senserank.cli.explore.Explorer;
import org.senserank.graph.Monitor;
import picocli.CommandLine;

/** The demo's server on a free port. */
public final class RunningDemo implements Closeable {
  private final DemoServer server = new DemoServer(0);
  private final Pages pages;
  private final Explorer explorer;

  private record Documents(String description, List<SolrInputDocument> all) implements Pages {
    @Override
    public void forEach(Consumer<SolrInputDocument> sink) {
      all.forEach(sink);
    }
  }

  private RunningDemo(Pages pages) throws IOException {
    this.pages = pages;
    explorer = server.serve(pages, () -> {}).explorer();
  }

  public static RunningDemo with(String... flags) throws IOException {
    return new RunningDemo(
        CommandLine.populateCommand(new PageOptions(), flags).open(Monitor.SILENT));
  }

  public static RunningDemo of(String description, List<SolrInputDocument> documents)
      throws IOException {
    return new RunningDemo(new Documents(description, documents));
  }

  public URI address() {
    return server.address();
  }

  /** The URL of its Solr's search handler. */
  public URI select() {
    return address().resolve(DemoServer.SELECT_PATH);
  }

  Corpus pages() {
    return pages;
  }

  Explorer explorer() {
    return explorer;
  }

  @Override
  public void close() throws IOException {
    server.close();
  }
}
