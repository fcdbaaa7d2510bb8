package org.senserank.cli.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.apache.solr.client.solrj.response.Cluster;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.jspecify.annotations.Nullable;
import org.senserank.cli.graph.ProgressBars;
import org.senserank.cli.output.Output;
import org.senserank.cli.output.Progress;
import org.senserank.cli.output.Table;
import org.senserank.cli.output.Terminal;
import org.senserank.evaluation.data.Topic;
import org.senserank.input.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code demo} command. */
@Command(
    name = "demo",
    description = "Start a real Solr on this machine, with sample pages and the explorer page.",
    sortOptions = false)
public final class DemoCommand implements Callable<Integer> {
  private static final int HIGHEST_PORT = 65_535;
  private static final int TITLE_WIDTH = 48;

  @Spec private CommandSpec command;
  @Mixin private PageOptions source;

  @Option(
      names = {"-q", "--query"},
      paramLabel = "WORDS",
      description = "The query to print. Default: the first labelled one, or else all pages.")
  private @Nullable String query;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port on 127.0.0.1; 0 picks a free one. Default: 8984.")
  private int port = 8984;

  @Mixin private Output output;

  record Sense(String label, int size, List<String> docs) {}

  record Answer(String query, List<Sense> clusters, String explorer, String solr) {}

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (port < 0 || port > HIGHEST_PORT) {
      throw new InputException("--port must be from 0 to " + HIGHEST_PORT);
    }
    try (DemoServer server = new DemoServer(port)) {
      server.closeAtExit();
      try {
        serve(server);
      } catch (IOException | RuntimeException e) {
        // After Ctrl-C, whatever was under way fails, and that is no news.
        if (!server.isClosed()) {
          throw e;
        }
      }
    }
    return 0;
  }

  private void serve(DemoServer server) throws IOException, InterruptedException {
    Pages pages;
    Index index;
    try (ProgressBars reading = new ProgressBars(command.commandLine().getErr());
        IndexingBar indexing = new IndexingBar(reading)) {
      pages = source.open(reading);
      reading.note("Starting Solr with " + pages.description());
      index = server.serve(pages, indexing);
    }
    Search search = firstSearch(pages.topics());
    print(search.words(), index.cluster(search), server.address());
    output.note("Serving " + index.size() + " pages. Press Ctrl-C to stop.");
    server.awaitStop();
  }

  private Search firstSearch(List<Topic> topics) {
    String first = topics.isEmpty() ? "*" : topics.get(0).query();
    return Search.of(Objects.requireNonNullElse(query, first).strip(), topics);
  }

  private void print(String words, QueryResponse response, URI address) {
    Map<Object, String> titles = new HashMap<>();
    response
        .getResults()
        .forEach(doc -> titles.put(doc.get("id"), Objects.toString(doc.get("title"), "")));
    List<Sense> senses =
        response.getClusteringResponse().getClusters().stream().map(DemoCommand::senseOf).toList();
    String encoded = URLEncoder.encode(words, UTF_8);
    Answer answer =
        new Answer(
            words,
            senses,
            address + "?q=" + encoded,
            address.resolve(DemoServer.SELECT_PATH)
                + "?q="
                + encoded
                + "&clustering=true&clustering.rows=100");
    Table table = new Table("senses of \"" + words + "\"", "size", "top result");
    for (Sense sense : senses) {
      String title = titles.getOrDefault(sense.docs().get(0), "");
      table.row(sense.label(), sense.size(), Terminal.shortened(title, TITLE_WIDTH));
    }
    output.print(answer, table);
    if (!output.isJson()) {
      output.line();
      output.line("Explorer: " + answer.explorer());
      output.line("Solr:     " + answer.solr());
    }
  }

  private static Sense senseOf(Cluster cluster) {
    return new Sense(
        String.join(", ", cluster.getLabels()), cluster.getDocs().size(), cluster.getDocs());
  }

  /** Takes over from the bars of reading and ranking when the first page arrives. */
  private final class IndexingBar implements Runnable, AutoCloseable {
    private final ProgressBars reading;
    private @Nullable Progress bar;

    IndexingBar(ProgressBars reading) {
      this.reading = reading;
    }

    @Override
    public void run() {
      if (bar == null) {
        reading.close();
        bar = output.progress("Indexing pages", -1);
      }
      bar.step();
    }

    @Override
    public void close() {
      if (bar != null) {
        bar.close();
      }
    }
  }
}
