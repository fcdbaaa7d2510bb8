package org.senserank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.senserank.Samples.JAGUAR;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SenseRankTest {
  private static Clustering cluster(List<SearchResult> results, Options options) {
    return Algorithm.SENSE_RANK.cluster(results, options);
  }

  private static void assertFindsTheSenses(List<SearchResult> results, Options options) {
    assertThat(Samples.partition(results, cluster(results, options).clusters()))
        .isEqualTo(Samples.senses(results));
  }

  /**
   * Three senses of ten results each, with the same text, so that only one signal can part them.
   */
  private static List<SearchResult> threeSenses(
      BiFunction<SearchResult, Integer, SearchResult> evidence) {
    return IntStream.range(0, 30)
        .mapToObj(i -> evidence.apply(SearchResult.of("s" + i % 3 + "-" + i, "Jaguar"), i % 3))
        .toList();
  }

  @Test
  void findsAndNamesTheSenses() {
    assertFindsTheSenses(Samples.jaguar(), JAGUAR);
    assertThat(cluster(Samples.jaguar(), JAGUAR).clusters())
        .extracting(Cluster::label)
        .containsExactly("Jaguar Cars", "Big Cat", "Mac OS X");
  }

  @ParameterizedTest
  @ValueSource(ints = {20, 100, 1000, 10_000})
  void theDefaultsHoldAtEverySize(int size) {
    List<SearchResult> results = Samples.generated(size, size / 2, size * 3 / 10, size / 5);
    List<Cluster> clusters = cluster(results, JAGUAR).clusters();
    assertThat(clusters).hasSize(3);
    for (int sense = 0; sense < 3; sense++) {
      String prefix = "00" + sense;
      long right =
          Samples.ids(results, clusters.get(sense).members()).stream()
              .filter(id -> id.startsWith(prefix))
              .count();
      assertThat((double) right)
          .isGreaterThanOrEqualTo(0.95 * size * new double[] {0.5, 0.3, 0.2}[sense]);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {100, 1000, 10_000})
  void oneSenseWithoutSubtopicsGivesOneCluster(int size) {
    List<Cluster> clusters = cluster(Samples.generated(size, size), JAGUAR).clusters();
    assertThat(clusters).hasSize(1);
    assertThat(clusters.get(0).members()).hasSizeGreaterThan(size * 9 / 10);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 5, 11})
  void aRareSenseIsFoundInALongList(int seed) {
    List<SearchResult> results = Samples.generated(seed, 7000, 2900, 100);
    List<Cluster> clusters = cluster(results, JAGUAR).clusters();
    // About five of its results are sampled, and those need not all merge.
    assertThat(clusters).hasSizeBetween(3, 4);
    assertThat(clusters.subList(2, clusters.size()))
        .flatMap(each -> Samples.ids(results, each.members()))
        .hasSizeGreaterThanOrEqualTo(90)
        .allMatch(id -> id.toString().startsWith("002"));
  }

  @Test
  void nothingOneResultAndEmptyResultsGiveNoCluster() {
    assertThat(cluster(List.of(), JAGUAR)).isEqualTo(new Clustering(List.of(), List.of(), null));
    assertThat(cluster(Samples.jaguar().subList(0, 1), JAGUAR).otherTopics()).containsExactly(0);
    List<SearchResult> empty =
        List.of(SearchResult.of("a"), SearchResult.of("b", ""), SearchResult.of("c", "the of"));
    assertThat(cluster(empty, JAGUAR).otherTopics()).containsExactly(0, 1, 2);
  }

  @Test
  void identicalResultsAreOneCluster() {
    List<SearchResult> results =
        IntStream.range(0, 5).mapToObj(i -> SearchResult.of("cat" + i, "Jaguar habitat")).toList();
    assertFindsTheSenses(results, JAGUAR);
    assertFindsTheSenses(results, JAGUAR.toBuilder().clusters(3).build());
  }

  @Test
  void aStrayGoesToOtherTopics() {
    List<SearchResult> results = Samples.jaguar();
    results.add(SearchResult.of("odd", "Jaguar", "A Fender guitar with a short scale."));
    assertThat(Samples.ids(results, cluster(results, JAGUAR).otherTopics())).containsExactly("odd");
  }

  @Test
  void straysThatShareOneCommonWordMakeNoSense() {
    List<SearchResult> results = Samples.jaguar();
    results.add(SearchResult.of("odd1", "Jaguar", "Fender makes this guitar."));
    results.add(SearchResult.of("odd2", "Jaguar", "Atari makes this console."));
    TermStatistics index =
        words ->
            new TermStatistics.Counts(
                10_000,
                words.stream().mapToLong(word -> word.equals("makes") ? 3000 : 10).toArray());
    assertThat(
            Samples.ids(
                results,
                cluster(results, JAGUAR.toBuilder().statistics(index).build()).otherTopics()))
        .containsOnly("odd1", "odd2");
  }

  @Test
  void labelsMakeNoClustersWhereTheTextHasNoWeight() {
    Options linksOnly =
        JAGUAR.toBuilder()
            .weight(Signal.TERMS, 0)
            .weight(Signal.TOPICS, 0)
            .weight(Signal.SITE, 0)
            .build();
    assertThat(cluster(Samples.jaguar(), linksOnly).clusters()).isEmpty();
  }

  @Test
  void mirrorsOfAStrayMakeNoSense() {
    List<SearchResult> results = Samples.jaguar();
    for (int i = 0; i < 6; i++) {
      results.add(
          SearchResult.of(
              "odd" + i,
              "Jaguar - Mirror" + i,
              "Fender built this offset guitar with short scale, floating tremolo, twin pickups and chrome switches."));
    }
    assertThat(Samples.partition(results, cluster(results, JAGUAR).clusters()))
        .isEqualTo(Samples.senses(Samples.jaguar()));
  }

  @Test
  void copiesStayWithTheSenseOfTheirOriginal() {
    List<SearchResult> results = Samples.jaguar();
    String[] texts = results.get(2).texts().toArray(String[]::new);
    IntStream.range(0, 30).forEach(i -> results.add(SearchResult.of("car-copy" + i, texts)));
    assertFindsTheSenses(results, JAGUAR);
  }

  @Test
  void aSitesNameNeitherFormsNorNamesACluster() {
    List<SearchResult> results = new ArrayList<>();
    for (SearchResult result : Samples.jaguar()) {
      String suffix = result.id().matches(".*[12]") ? " - Lexica, the Open Reference Work" : "";
      results.add(
          SearchResult.of(result.id(), result.texts().get(0) + suffix, result.texts().get(1)));
    }
    assertFindsTheSenses(results, JAGUAR);
    assertThat(cluster(results, JAGUAR.toBuilder().maxLabels(2).build()).clusters())
        .flatMap(Cluster::labels)
        .noneMatch(label -> label.matches(".*(Lexica|Reference).*"));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 5, 12})
  void givesAsManyClustersAsWereAskedFor(int wanted) {
    Clustering clustering =
        cluster(Samples.generated(7, 30, 20, 10), JAGUAR.toBuilder().clusters(wanted).build());
    assertThat(clustering.clusters()).hasSize(wanted);
    assertThat(clustering.otherTopics()).isEmpty();
  }

  @Test
  void excludedWordsNeitherNameNorFormACluster() {
    List<SearchResult> results = Samples.jaguar();
    Options noCats = JAGUAR.toBuilder().maxLabels(5).excludedLabels(List.of("CATS")).build();
    assertThat(cluster(results, noCats).clusters())
        .flatMap(Cluster::labels)
        .noneMatch(label -> label.matches("(?i).*\\bcat.*"));
    Options noMac =
        JAGUAR.toBuilder()
            .excludedLabels(List.of("Mac OS X", "apple", "upgrade", "operating system"))
            .build();
    assertThat(Samples.ids(results, cluster(results, noMac).otherTopics()))
        .isEqualTo(Set.of("mac1", "mac2", "mac3"));
  }

  @Test
  void theSecondLevelSplitsALargeSense() {
    List<SearchResult> results = new ArrayList<>(Samples.generated(1, 0, 0, 20));
    List<SearchResult> common = Samples.generated(2, 0, 0, 0, 80);
    List<SearchResult> subtopics = Samples.generated(3, 20, 20);
    for (int i = 0; i < 40; i++) {
      results.add(
          SearchResult.of(
              subtopics.get(i).id(),
              subtopics.get(i).texts().get(0),
              common.get(i).texts().get(0),
              common.get(40 + i).texts().get(0)));
    }
    Cluster flat = cluster(results, JAGUAR).clusters().get(0);
    Cluster nested = cluster(results, JAGUAR.toBuilder().levels(2).build()).clusters().get(0);
    assertThat(flat.subclusters()).isEmpty();
    assertThat(nested.members()).hasSize(40).isEqualTo(flat.members());
    assertThat(nested.subclusters())
        .hasSize(2)
        .allSatisfy(
            sub -> {
              Set<String> ids = Samples.ids(results, sub.members());
              assertThat(ids).hasSizeGreaterThan(17);
              assertThat(Samples.senses(subtopics)).anyMatch(subtopic -> subtopic.containsAll(ids));
            });
    assertThat(nested.subclusters())
        .flatExtracting(Cluster::members)
        .hasSizeGreaterThanOrEqualTo(39);
  }

  @Test
  void sitesAloneFindSenses() {
    assertFindsTheSenses(
        threeSenses(
            (result, sense) -> result.withUrl("http://w" + result.id() + ".site" + sense + ".org")),
        JAGUAR);
  }

  @Test
  void ranksAloneFindSenses() {
    assertFindsTheSenses(
        threeSenses((result, sense) -> result.withRank(Math.pow(1e-3, sense))), JAGUAR);
  }

  @Test
  void linksAloneFindSenses() {
    Random random = new Random(1);
    assertFindsTheSenses(
        threeSenses(
            (result, sense) ->
                result.withLinks(
                    random
                        .ints(5, 0, 10)
                        .mapToObj(i -> "http://hub.example/" + sense + i)
                        .toList())),
        JAGUAR);
  }

  @ParameterizedTest
  @CsvSource({"2,3", "2,10", "2,32", "1,64", "4,100"})
  void cliquesOfLinksAreSensesAtAnySize(int cliques, int size) {
    List<SearchResult> results =
        IntStream.range(0, cliques * size)
            .mapToObj(
                i ->
                    SearchResult.of("s" + i % cliques + "-" + i)
                        .withLinks(List.of("a" + i % cliques, "b" + i % cliques)))
            .collect(Collectors.toList());
    Set<Set<String>> senses = Samples.senses(results);
    results.add(SearchResult.of("unlinked"));
    assertThat(Samples.partition(results, cluster(results, JAGUAR).clusters())).isEqualTo(senses);
  }

  @Test
  void aMenuThatEveryPageLinksToChangesNothing() {
    assertFindsTheSenses(
        Samples.jaguar().stream()
            .map(result -> result.withLinks(List.of("home", "contact")))
            .toList(),
        JAGUAR);
  }

  @Test
  void longPagesFullOfTheSameWordsStillPart() {
    Random random = new Random(1);
    List<SearchResult> results = new ArrayList<>();
    List<SearchResult> paragraphs = Samples.generated(1, 300, 200, 100);
    for (int page = 0; page < 60; page++) {
      List<String> texts = new ArrayList<>();
      paragraphs.subList(page * 10, page * 10 + 10).forEach(each -> texts.addAll(each.texts()));
      texts.add(
          String.join(" ", random.ints(600, 0, 900).mapToObj(word -> "menu" + word).toList()));
      results.add(SearchResult.of(paragraphs.get(page * 10).id(), texts.toArray(String[]::new)));
    }
    assertFindsTheSenses(results, JAGUAR);
  }

  @Test
  void aLongPageIsNamedByTheWordsAroundTheQuery() {
    List<SearchResult> results = new ArrayList<>();
    for (int page = 0; page < 12; page++) {
      String sense = page < 6 ? "Saloon" : "Predator";
      String filler =
          String.join(
              " ", new Random(page).ints(100, 0, 1_000_000).mapToObj(word -> "w" + word).toList());
      String footer = page < 6 ? "Coventry Webmaster" : "Manaus Postbox";
      results.add(SearchResult.of("p" + page, "jaguar " + sense + " " + filler + " " + footer));
    }
    assertThat(cluster(results, JAGUAR).clusters())
        .extracting(Cluster::label)
        .containsExactlyInAnyOrder("jaguar Saloon", "jaguar Predator");
  }

  @Test
  void aLinkMayNameAnotherResultsId() {
    assertFindsTheSenses(
        threeSenses((result, sense) -> result.withLinks(List.of("s" + sense + "-" + sense))),
        JAGUAR);
  }

  /** Some models put all texts close together. */
  @ParameterizedTest
  @ValueSource(floats = {0, 1, 5})
  void vectorsAloneFindSenses(float sharedByAll) {
    Random random = new Random(1);
    assertFindsTheSenses(
        threeSenses(
            (result, sense) -> {
              float[] vector = new float[32];
              for (int i = 0; i < vector.length; i++) {
                vector[i] = (float) random.nextGaussian() / 10 + (i == sense ? 1 : 0);
              }
              vector[31] += sharedByAll;
              return result.withVector(vector);
            }),
        JAGUAR);
  }

  @Test
  void vectorsOfDifferentLengthsAreRefused() {
    List<SearchResult> results =
        threeSenses((result, sense) -> result.withVector(new float[sense + 1]));
    assertThatThrownBy(() -> cluster(results, JAGUAR))
        .hasMessageContaining("has 2 values, but others have 1");
  }

  @Test
  void theExplanationNamesOnlySignalsThatHadInput() {
    Explanation explanation =
        cluster(Samples.jaguar(), JAGUAR.toBuilder().weight(Signal.TOPICS, 0).explain(true).build())
            .explanation();
    assertThat(explanation.signals()).containsOnlyKeys(Signal.TERMS);
    assertThat(explanation.stageMillis().keySet())
        .containsExactly("analyse", "statistics", "signals", "embed", "group", "label");
    Explanation.Evidence cats = explanation.clusters().get(1);
    assertThat(cats.terms().get(0).word()).isEqualTo("cat");
    assertThat(cats.termGraph()).contains(new Explanation.TermLink("cat", "prey", 2));
    assertThat(cats.signalShares().get(Signal.TERMS)).isCloseTo(1, within(1e-9));
  }

  @Test
  void theDiversifiedOrderStartsWithEverySense() {
    List<SearchResult> results = Samples.jaguar();
    assertThat(Samples.ids(results, cluster(results, JAGUAR).diversifiedOrder().subList(0, 3)))
        .isEqualTo(Set.of("car1", "cat1", "mac1"));
  }
}
