package org.senserank.cli.graph;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.concurrent.Callable;
import org.senserank.graph.crawl.Page;
import org.senserank.web.Level;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "docs",
    sortOptions = false,
    description = "Prints a crawl as Solr JSON documents: id, url, title, text, links and rank.")
final class DocsCommand implements Callable<Integer> {
  @Spec private CommandSpec command;
  @Mixin private CrawlOptions crawl;

  @Option(
      names = "--level",
      paramLabel = "domain|host|page",
      description = "Whose PageRank a document gets. Default: ${DEFAULT-VALUE}.")
  private Level level = Level.PAGE;

  @Override
  public Integer call() throws IOException {
    PrintWriter out = command.commandLine().getOut();
    // Escapes keep a page's control characters from a terminal, and survive any shell's recoding.
    JsonGenerator json =
        JsonFactory.builder()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .build()
            .createGenerator(out);
    try (ProgressBars bars = new ProgressBars(command.commandLine().getErr())) {
      json.writeStartArray();
      crawl.crawl().rankedPages(level, bars, (page, rank) -> write(page, rank, json));
      json.writeEndArray();
      json.writeRaw('\n');
      json.flush();
    }
    return 0;
  }

  private static void write(Page page, double rank, JsonGenerator json) {
    try {
      json.writeStartObject();
      json.writeStringField("id", page.url());
      json.writeStringField("url", page.url());
      json.writeStringField("title", page.title());
      json.writeStringField("text", page.text());
      json.writeFieldName("links");
      json.writeArray(page.links().toArray(String[]::new), 0, page.links().size());
      json.writeNumberField("rank", (float) rank);
      json.writeEndObject();
      json.writeRaw('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
