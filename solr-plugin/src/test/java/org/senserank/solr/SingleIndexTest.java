package org.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.core.SolrCore;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SingleIndexTest extends ComponentContract {
  private EmbeddedCore core;

  @BeforeAll
  void start(@TempDir Path home) throws Exception {
    core = new EmbeddedCore(home, EmbeddedCore.TEST_CONFIGSET, Function.identity());
    // Several segments, not all of which have every field.
    List<SolrInputDocument> all = Samples.all();
    core.index(all.subList(0, 20));
    core.index(all.subList(20, 45));
    core.index(all.subList(45, all.size()));
  }

  @AfterAll
  void stop() throws IOException {
    core.close();
  }

  @Override
  Answer send(String... parameters) {
    return core.send(parameters);
  }

  @Test
  void searchesASecondTimeOnlyWhenItMust() {
    List<String> top =
        List.of(
            with(JAGUAR, "q={!cache=false}jaguar", "rows=3", "clustering.rows=30", "debug=timing"));
    assertThat(send(with(top)).debug("timings").toString()).doesNotContain("search");
    assertThat(send(with(top, "hl=true", "start=30")).debug("timings").toString())
        .doesNotContain("search");
    assertThat(send(with(top, "hl=true")).debug("timings").toString()).contains("search");
  }

  @Test
  void aWordCountsAsInTheFieldWhereItIsCommonest() throws IOException {
    try (SolrCore solr = core.server.getCoreContainer().getCore("core")) {
      List<String> words = List.of("permit", "jaguar", "unicorn", "the", "parking hours");
      Function<List<String>, long[]> count =
          fields -> {
            try {
              int[][] rows =
                  solr.withSearcher(
                      searcher -> new WordCounts().rows(searcher, fields, words, () -> {}));
              return WordCounts.total(999, words.size(), List.<int[][]>of(rows)).frequencies();
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
          };
      assertThat(count.apply(List.of("title"))).containsExactly(0, 36, 0, 0, 0);
      assertThat(count.apply(List.of("stemmed"))).containsExactly(200, 36, 0, 999, 200);
      assertThat(count.apply(List.of("stemmed", "text"))).containsExactly(200, 36, 0, 36, 200);
    }
  }

  @Test
  void aPageLargerThanTheDocumentCacheIsReturnedUnchanged() {
    assertThat(set("filler", "rows=150").response().getResults().toString())
        .contains("Notice 149")
        .isEqualTo(
            set("filler", "rows=150", "clustering=false").response().getResults().toString());
  }

  @Test
  void aFieldNamedUrlIsUsedUnlessTurnedOff() {
    assertThat(send("q=set:signals", "clustering=true", "debug=timing").debug("signals").toString())
        .contains("site");
    assertThat(set("signals", "debug=timing", "clustering.urlField=").debug("signals").toString())
        .doesNotContain("site");
  }

  @Test
  void clustersTenThousandResults(@TempDir Path home) throws Exception {
    try (EmbeddedCore large =
        new EmbeddedCore(home, EmbeddedCore.TEST_CONFIGSET, Function.identity())) {
      List<SolrInputDocument> jaguars = Samples.all().subList(0, Samples.JAGUARS);
      large.index(
          IntStream.range(0, 10_001)
              .mapToObj(
                  i ->
                      Samples.document(
                          "jaguar",
                          Samples.SENSES.get(i % 36 / 12) + i,
                          i,
                          jaguars.get(i % 36).getFieldValue("text") + " n" + i))
              .toList());
      assertThat(large.send(with(JAGUAR, "rows=0", "clustering.rows=10000")).clustered())
          .hasSize(10_000);
      assertThatThrownBy(() -> large.send(with(JAGUAR, "rows=20000")))
          .hasMessageContaining("rows asks to cluster 10001");
    }
  }
}
