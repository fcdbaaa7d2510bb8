package org.senserank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.senserank.text.Language;

/** Words that results share without sharing a subject. All texts are model-written. */
class EmptyWordsTest {
  private static List<SearchResult> read(String name) throws IOException {
    List<SearchResult> results = new ArrayList<>();
    try (InputStream json = EmptyWordsTest.class.getResourceAsStream("/cases/" + name + ".json")) {
      for (JsonNode result : new ObjectMapper().readTree(json)) {
        results.add(SearchResult.of(result.get("id").asText(), result.get("text").asText()));
      }
    }
    return results;
  }

  private static List<SearchResult> results(String... texts) {
    return IntStream.range(0, texts.length)
        .mapToObj(i -> SearchResult.of("r" + i, texts[i]))
        .toList();
  }

  private static List<Cluster> clusters(
      List<SearchResult> results, String query, String language, View view) {
    Options.Builder options = Options.builder().query(query).view(view);
    options.language(Language.named(language).orElseThrow());
    return Algorithm.SENSE_RANK.cluster(results, options.build()).clusters();
  }

  @ParameterizedTest
  @CsvSource({
    "korean,소방서,ko,안전 교육",
    "japanese,大学,ja,図書館",
    "thai,ร้าน,th,กาแฟ",
    "hindi,'',hi,क्रिकेट मैच",
    "arabic,'',ar,مباراة كرة القدم"
  })
  void onlyTheSubjectOfTheLastThreeResultsIsAnEntry(
      String file, String query, String language, String subject) throws IOException {
    List<SearchResult> results = read(file);
    int size = results.size();
    for (View view : View.values()) {
      List<Cluster> clusters = clusters(results, query, language, view);
      assertThat(clusters).as("%s", view).hasSize(1);
      assertThat(clusters.get(0).members()).containsExactlyInAnyOrder(size - 3, size - 2, size - 1);
      assertThat(clusters.get(0).label()).isEqualTo(subject);
    }
  }

  @Test
  void linksGiveNoLabelAndNoGroup() throws IOException {
    for (View view : View.values()) {
      assertThat(clusters(read("short-links"), "", "en", view))
          .extracting(Cluster::label, cluster -> cluster.members().size())
          .contains(tuple("refund", 4))
          .isSubsetOf(tuple("refund", 4), tuple("ferry", 3));
    }
  }

  @Test
  void theEndOfCompoundsCountsIfItIsAlsoAWordByItself() {
    List<SearchResult> results =
        results("青葉病院の受付", "北山病院の医師", "病院の食事", "図書館の本", "図書館の休日", "図書館の椅子");
    assertThat(clusters(results, "", "ja", View.SENSES))
        .extracting(Cluster::label, cluster -> cluster.members().size())
        .containsExactlyInAnyOrder(tuple("病院", 3), tuple("図書館", 3));
  }

  @Test
  void setPhrasesDoNotJoinUnrelatedSubjects() throws IOException {
    List<Cluster> clusters = clusters(read("unrelated-subjects"), "", "es", View.SENSES);
    assertThat(clusters)
        .allMatch(cluster -> cluster.members().size() == 3)
        .extracting(Cluster::label)
        .containsExactlyInAnyOrder("faro", "queso", "ajedrez", "volcán", "violín", "vacuna");
  }

  @Test
  void aClosingPhraseThatIsAllThatResultsShareStillGroupsThem() {
    List<SearchResult> results =
        results(
            "Jaguars hunt deer at dusk in the rain forest.",
            "Jaguars raise two cubs alone in the rain forest.",
            "Jaguars swim across wide rivers in the rain forest.",
            "Jaguars climb tall trees quietly in the rain forest.",
            "Jaguars mark large territories nightly in the rain forest.",
            "Jaguar engine repair",
            "Jaguar engine tuning",
            "Jaguar engine oil");
    assertThat(clusters(results, "jaguar", "en", View.SENSES))
        .extracting(cluster -> cluster.members().size())
        .containsExactlyInAnyOrder(5, 3);
  }

  @Test
  void eachMessageOfALogIsAGroup() throws IOException {
    List<Cluster> clusters = clusters(read("log-lines"), "", "en", View.SENSES);
    assertThat(clusters).hasSize(4);
    for (Cluster cluster : clusters) {
      int message = cluster.members().get(0) % 4;
      assertThat(cluster.members()).hasSize(10).allMatch(line -> line % 4 == message);
    }
  }
}
