package org.senserank.cli.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.senserank.cli.Run.senserank;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.senserank.cli.Run;

class GraphCommandTest {
  @TempDir Path folder;

  @Test
  void ranksAnEdgeListAndLooksItUp() throws IOException {
    Path edges = write("edges.csv", "www.a.org,b.com\n");
    Path store = folder.resolve("new/ranks");

    JsonNode summary =
        senserank("graph", "rank", "--edges", edges, "--out", store, "--format", "json").json();
    JsonNode answers =
        senserank("graph", "lookup", store, "http://b.com/x", "c.de", "--format", "json").json();

    assertThat(summary.get("names").asInt()).isEqualTo(2);
    assertThat(answers.at("/0/pagerank").asDouble()).isCloseTo(1.85 / 2.85, within(1e-4));
    assertThat(answers.at("/1/pagerank").asDouble()).isCloseTo(1 / 2.85, within(1e-4));
    assertThat(answers.findValuesAsText("known")).containsExactly("true", "false");
  }

  @Test
  void importsRanksAsTheyAreAndKeepsThemWhenTheNextImportFails() throws IOException {
    Path store = folder.resolve("ranks");
    senserank("graph", "import", write("good.tsv", "a.org\t0.3\nb.com\t1e-9\n"), "--out", store);

    Run failed =
        senserank("graph", "import", write("bad.tsv", "a.org\t1\nb.com\tx\n"), "--out", store);

    assertThat(failed.exitCode()).isOne();
    assertThat(failed.err()).contains("bad.tsv, line 2");
    assertThat(senserank("graph", "lookup", store, "a.org", "b.com").out().lines())
        .containsExactly("a.org\t0.3", "b.com\t1.0E-9");
  }

  @Test
  void neverWritesOverItsInput() throws IOException {
    Path edges = write("edges.csv", "a.org,b.com\n");

    assertThat(senserank("graph", "rank", "--edges", edges, "--out", edges).err())
        .contains("is an input too");
    assertThat(edges).hasContent("a.org,b.com");
  }

  @Test
  void printsACrawlAsSolrDocuments() throws IOException {
    write("a.html", "<title>Café</title><a href=b.html>next</a>");
    write("b.html", "end");

    JsonNode docs =
        senserank("graph", "docs", "--html", folder, "--base-url", "https://a.org").json();

    assertThat(docs.findValuesAsText("id"))
        .containsExactly("https://a.org/a.html", "https://a.org/b.html");
    assertThat(docs.at("/0/title").asText()).isEqualTo("Café");
    assertThat(docs.at("/0/text").asText()).isEqualTo("next");
    assertThat(docs.at("/0/links/0").asText()).isEqualTo(docs.at("/1/url").asText());
    assertThat(docs.at("/1/rank").asDouble()).isCloseTo(1.85 / 2.85, within(1e-4));
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }
}
