package org.senserank.cli.data;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.solr.common.SolrInputDocument;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.senserank.cli.Run;
import org.senserank.cli.data.TaggedWriter.Line;
import org.senserank.cli.demo.RunningDemo;
import org.senserank.input.Table;
import org.senserank.input.TextInput;

/** A catalogue whose first hundred documents repeat one description. Its links are its tags. */
class TaggedCollectionTest {
  private static final String ODD_ID = "\"odd\"\tid";
  private static final List<Line> CATALOGUE = new ArrayList<>();
  private static RunningDemo solr;

  @TempDir private Path folder;

  @BeforeAll
  static void start() throws IOException {
    for (int i = 0; i < 1000; i++) {
      String text = i < 100 ? "shared data files" : "a tool for job " + i;
      CATALOGUE.add(
          new Line(
              idOf(i),
              "package" + i,
              i % 250 == 150 ? text + " that edits sound" : text,
              List.of("tool", i < 500 ? "audio" : "video")));
    }
    CATALOGUE.add(new Line(ODD_ID, "", "<b>sound</b> &amp;\n" + "long ".repeat(5000), List.of()));
    List<SolrInputDocument> documents = new ArrayList<>();
    for (Line line : CATALOGUE) {
      SolrInputDocument document =
          new SolrInputDocument("id", line.id(), "title", line.title(), "text", line.text());
      line.tags().forEach(tag -> document.addField("links", tag));
      documents.add(document);
    }
    solr = RunningDemo.of("a catalogue", documents);
  }

  @AfterAll
  static void stop() throws IOException {
    solr.close();
  }

  private static String idOf(int number) {
    return String.format(Locale.ROOT, "p%03d", number);
  }

  private Run build(String name, String parameters, String... flags) throws IOException {
    List<Object> arguments = new ArrayList<>(List.of("data", "build", "--tag-field=links"));
    arguments.add("--solr=" + solr.select() + "?" + parameters);
    arguments.add("--queries=" + Files.writeString(folder.resolve("queries"), "sound\nshared\n"));
    arguments.add("--out=" + folder.resolve(name + ".jsonl.gz"));
    arguments.addAll(List.of(flags));
    return Run.senserank(arguments.toArray());
  }

  private List<Line> read(String name) throws IOException {
    try (BufferedReader text = TextInput.open(folder.resolve(name + ".jsonl.gz"))) {
      return new ObjectMapper().readerFor(Line.class).<Line>readValues(text).readAll();
    }
  }

  @Test
  void itHoldsEveryDocumentWholeWithAllItsTags() throws IOException {
    Run run = build("all", "");
    assertThat(run.err()).contains("Title: title. Text: text.", "into groups: shared");
    assertThat(read("all")).containsExactlyInAnyOrderElementsOf(CATALOGUE);
  }

  @Test
  void hitsKeepSolrsOrderAndTheirIds() throws IOException {
    build("set", "sort=id+desc", "--text-field=text");
    List<String> ids = new ArrayList<>();
    try (Table hits = Table.open(folder.resolve("set.hits.tsv"), 2, List.of("query", "id"))) {
      assertThat(hits.header()).containsExactly("query", "id");
      hits.forEach(row -> ids.add(row.get(1)));
    }
    assertThat(ids).containsExactly("p900", "p650", "p400", "p150", ODD_ID);
  }

  @Test
  void aLargeCollectionGivesItsHitsAndAnEvenSample() throws IOException {
    Run run = build("some", "fq=id:p*", "--sample=200");
    assertThat(run.err()).contains("sample of 200 of the 1000 documents");
    List<String> expected = new ArrayList<>(List.of("p150", "p400", "p650", "p900"));
    IntStream.range(0, 1000).filter(i -> i % 500 < 100).forEach(i -> expected.add(idOf(i)));
    assertThat(read("some")).extracting(Line::id).containsExactlyInAnyOrderElementsOf(expected);
    build("again", "fq=id:p*", "--sample=200");
    assertThat(folder.resolve("again.jsonl.gz"))
        .hasSameBinaryContentAs(folder.resolve("some.jsonl.gz"));
  }

  @Test
  void anEarlierCollectionIsNeverReplaced() throws IOException {
    Path hits = Files.writeString(folder.resolve("set.hits.tsv"), "corrected");
    assertThat(build("set", "").err()).contains("set.hits.tsv: exists");
    assertThat(hits).hasContent("corrected");
  }

  @Test
  void aFailureWhilePagingLeavesNothing() throws IOException {
    // Solr refuses a cursor beside re-ranking.
    Run run = build("set", "rq=%7B!rerank+reRankQuery=tool%7D");
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).contains("the search for all documents failed");
    assertThat(folder.toFile().list()).containsExactly("queries");
  }
}
