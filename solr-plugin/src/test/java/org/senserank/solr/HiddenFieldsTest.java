package org.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.solr.common.SolrInputDocument;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Handlers with random {@code fl} invariants. Each field has marker words of its own, and counts as
 * hidden if a plain search shows none of them.
 */
class HiddenFieldsTest {
  private static final List<String> FIELDS = List.of("title", "text_a", "text_b");
  private static final List<String> LISTS =
      new ArrayList<>(List.of("title,text_a:text_b", "title,text_b", "text_*", "shown:text_a"));
  private static CloudCluster cluster;

  @BeforeAll
  static void start(@TempDir Path home, @TempDir Path configset) throws Exception {
    Random random = new Random(1);
    while (LISTS.size() < 60) {
      LISTS.add(
          Stream.generate(() -> entry(random))
              .limit(1 + random.nextInt(4))
              .distinct()
              .collect(Collectors.joining(",")));
    }
    StringBuilder handlers = new StringBuilder();
    for (int i = 0; i < LISTS.size(); i++) {
      handlers.append(
          "<requestHandler name='/fixed"
              + i
              + "' class='solr.SearchHandler'><lst name='invariants'><str name='fl'>id,"
              + LISTS.get(i)
              + "</str></lst>"
              + "<arr name='last-components'><str>clustering</str></arr></requestHandler>");
    }
    EmbeddedCore.copy(
        EmbeddedCore.TEST_CONFIGSET,
        configset,
        file ->
            file.replace("title, text<", String.join(",", FIELDS) + "<")
                .replace("</config>", handlers + "</config>"));
    cluster = CloudCluster.start(home, configset, documents());
  }

  @AfterAll
  static void stop() throws Exception {
    cluster.stop();
  }

  private static String entry(Random random) {
    int index = random.nextInt(FIELDS.size());
    String field = FIELDS.get(index);
    // Solr fails on aliases that repeat or form a cycle.
    String other = index == 0 ? "site" : FIELDS.get(random.nextInt(index));
    List<String> entries =
        List.of(
            field,
            field,
            "*",
            "text_*",
            "ti*",
            "score",
            field + ":" + other,
            field + ":site",
            "shown:" + field,
            "shown:site",
            field + ":mul(position,2)",
            "{!func key=" + field + "}position",
            "termfreq(" + field + ",'jaguar')",
            field + ":[value v=blank]",
            "shown:[value v=blank]",
            field + ":[docid]",
            field + ":[nonsense]");
    return entries.get(random.nextInt(entries.size()));
  }

  private static String marker(String field) {
    return "marker" + field.replace("_", "");
  }

  private static List<SolrInputDocument> documents() {
    List<SolrInputDocument> documents = Samples.all().subList(0, Samples.JAGUARS);
    for (int i = 0; i < documents.size(); i++) {
      SolrInputDocument document = documents.get(i);
      for (String field : FIELDS) {
        document.setField(
            field,
            marker(field) + Samples.SENSES.get(i / 12) + " " + document.getFieldValue("copied"));
      }
    }
    return documents;
  }

  @ParameterizedTest
  @CsvSource({"one,senses", "two,senses", "one,browse", "two,browse"})
  void aHiddenFieldIsInNoPassageOrFilterAndCannotBeNamed(String collection, String view) {
    int hidden = 0;
    int quoted = 0;
    for (int i = 0; i < LISTS.size(); i++) {
      String list = LISTS.get(i);
      List<String> search =
          List.of(
              "qt=/fixed" + i,
              "q=title:jaguar",
              "sort=position asc",
              "rows=30",
              "clustering=true",
              "clustering.view=" + view,
              "clustering.details=true",
              "clustering.allHits=true");
      Function<String, Answer> send =
          more -> Answer.of(cluster.client(), collection, ComponentContract.with(search, more));
      String shown =
          Answer.of(cluster.client(), "one", ComponentContract.with(search, "clustering=false"))
              .response()
              .getResults()
              .toString();
      String quotes =
          send.apply("clustering.rows=30").clusters().stream()
              .map(entry -> entry.get("passage") + " " + entry.get("filter"))
              .collect(Collectors.joining());
      for (String field : FIELDS) {
        if (shown.contains(marker(field))) {
          quoted += quotes.contains(marker(field)) ? 1 : 0;
        } else {
          hidden++;
          assertThat(quotes).as(list).doesNotContain(marker(field));
          assertThatThrownBy(() -> send.apply("clustering.fields=" + field), list)
              .hasMessageContaining("hides the field '" + field);
        }
      }
    }
    assertThat(List.of(hidden, quoted)).allMatch(cases -> cases > LISTS.size() / 2);
  }

  @ParameterizedTest
  @CsvSource({"0,text_b", "1,title", "2,text_a", "3,text_a"})
  void aFieldThatIsShownByNameGlobOrAliasCanBeNamed(int list, String field) {
    assertThat(
            Answer.of(
                    cluster.client(),
                    "two",
                    "qt=/fixed" + list,
                    "q=*:*",
                    "clustering=true",
                    "clustering.view=senses",
                    "clustering.fields=" + field)
                .clustered())
        .hasSize(10);
  }
}
