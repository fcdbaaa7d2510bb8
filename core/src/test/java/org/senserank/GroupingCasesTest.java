package org.senserank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.senserank.Samples.JAGUAR;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Kinds of list that one default must serve. All texts are model-written. */
class GroupingCasesTest {
  private static Clustering cluster(List<SearchResult> results, Options options) {
    return Algorithm.SENSE_RANK.cluster(results, options);
  }

  private static List<SearchResult> beekeeping() {
    List<String> everywhere =
        new ArrayList<>(
            List.of(
                "frames", "season", "brood", "keepers", "hive", "apiary", "colony", "bees",
                "yard"));
    List<String> titles =
        List.of("Varroa mites", "Honey extraction", "Queen rearing", "Winter feeding");
    Random random = new Random(1);
    List<SearchResult> results = new ArrayList<>();
    for (int i = 0; i < 32; i++) {
      Collections.shuffle(everywhere, random);
      String title = titles.get(i % 4);
      results.add(
          SearchResult.of(
              title + i, title + " in beekeeping", String.join(", ", everywhere.subList(0, 6))));
    }
    return results;
  }

  @Test
  void aListOnOneSubjectGivesItsSubtopics() {
    List<SearchResult> results = beekeeping();
    assertThat(
            Samples.partition(results, cluster(results, Samples.senses("beekeeping")).clusters()))
        .isEqualTo(Samples.senses(results));
  }

  @Test
  void subtopicsAreNotAmbiguityButSensesAre() {
    assertThat(cluster(beekeeping(), Samples.senses("beekeeping")).ambiguity()).isLessThan(0.3);
    assertThat(cluster(Samples.jaguar(), JAGUAR).ambiguity()).isGreaterThan(0.5);
    assertThat(cluster(Samples.generated(1, 50, 50), JAGUAR).ambiguity()).isGreaterThan(0.5);
  }

  @Test
  void aListOfCopiesOfTwoPagesAndAStrayGivesThoseTwo() {
    List<SearchResult> results = new ArrayList<>();
    for (int i = 0; i < 12; i++) {
      results.add(
          i % 2 == 0
              ? SearchResult.of("car" + i, "Jaguar saloon dealer")
              : SearchResult.of("cat" + i, "Jaguar rainforest habitat"));
    }
    var senses = Samples.senses(results);
    results.add(SearchResult.of("odd", "Jaguar guitar"));
    assertThat(Samples.partition(results, cluster(results, JAGUAR).clusters())).isEqualTo(senses);
  }

  @ParameterizedTest
  @CsvSource({"2,2,1", "2,2,3", "2,3,1", "3,2,1", "3,3,2", "2,5,1", "5,2,2", "4,6,1"})
  void aFewResultsClusterByTheWordsTheyShare(int senses, int size, int sharedWords) {
    for (String everywhere : List.of("Jaguar", "Jaguar pictures")) {
      List<SearchResult> results = new ArrayList<>();
      for (int i = 0; i < senses * size; i++) {
        String sense = List.of("Saloon", "Predator", "Guitar", "Console", "Bomber").get(i % senses);
        List<String> words = List.of(sense, "Old" + sense, "Young" + sense).subList(0, sharedWords);
        results.add(
            SearchResult.of(sense + i, everywhere + " " + String.join(" ", words) + " w" + i));
      }
      assertThat(Samples.partition(results, cluster(results, JAGUAR).clusters()))
          .as(everywhere)
          .isEqualTo(Samples.senses(results));
    }
  }

  @Test
  void anExcludedPhraseDoesNotMatchAcrossResults() {
    List<SearchResult> results =
        List.of(
            SearchResult.of("a", "Jaguar dealer"),
            SearchResult.of("b", "Engine of a Jaguar"),
            SearchResult.of("c", "Dealer for a Jaguar"),
            SearchResult.of("d", "Jaguar engine"));
    Options options = JAGUAR.toBuilder().excludedLabels(List.of("dealer engine")).build();
    assertThat(cluster(results, options).clusters())
        .extracting(Cluster::members)
        .containsExactlyInAnyOrder(List.of(0, 2), List.of(1, 3));
  }

  @Test
  void wordsThatTheQueryMatchedNeitherFormNorNameACluster() {
    Options wildcard =
        Options.builder().view(View.SENSES).queryWords(word -> word.startsWith("jag")).build();
    assertThat(cluster(Samples.jaguar(), wildcard)).isEqualTo(cluster(Samples.jaguar(), JAGUAR));
  }

  @Test
  void categoriesAloneFindSensesAndOneThatNearlyAllShareCountsForNothing() {
    List<String> genres = List.of("cars", "wildlife", "software");
    List<SearchResult> byGenre =
        IntStream.range(0, 30)
            .mapToObj(
                i ->
                    SearchResult.of(genres.get(i % 3) + i, "Jaguar")
                        .withCategories(List.of(genres.get(i % 3), "in stock")))
            .toList();
    assertThat(Samples.partition(byGenre, cluster(byGenre, JAGUAR).clusters()))
        .isEqualTo(Samples.senses(byGenre));

    List<SearchResult> inStock = Samples.jaguar();
    inStock
        .subList(1, inStock.size())
        .replaceAll(result -> result.withCategories(List.of("in stock")));
    assertThat(cluster(inStock, JAGUAR)).isEqualTo(cluster(Samples.jaguar(), JAGUAR));
  }

  @Test
  void limitsOnTheListMoveClustersToOtherTopicsAndMergeNone() {
    List<Cluster> all = cluster(Samples.jaguar(), JAGUAR).clusters();
    for (Options.Builder limited :
        List.of(JAGUAR.toBuilder().maxClusters(2), JAGUAR.toBuilder().minSize(4))) {
      Clustering shown = cluster(Samples.jaguar(), limited.build());
      assertThat(shown.clusters()).isEqualTo(all.subList(0, 2));
      assertThat(shown.otherTopics()).isEqualTo(all.get(2).members());
    }
  }
}
