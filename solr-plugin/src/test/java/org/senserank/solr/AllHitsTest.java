package org.senserank.solr;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.util.NamedList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code clustering.allHits}, on one shard and on two. The documents are generated. */
class AllHitsTest {
  private static final List<String> SENSES = List.of("car", "cat", "mac");
  private static final List<String> ENGLISH =
      List.of(
          "engine engines sedan dealer luxury coupe gearbox o'neill",
          "rainforest predator spotted prey habitat cubs river",
          "macintosh software kernel desktop upgrade finder 10.2");
  private static final List<String> ODD_IDS =
      List.of("${x}", " a b ", "a,b|c", "it's \"so\" \\", "}){!x", "é漢\t");

  private static final List<SolrInputDocument> DOCUMENTS = new ArrayList<>();
  private static final Random RANDOM = new Random(0);
  private static CloudCluster cluster;

  @BeforeAll
  static void start(@TempDir Path home) throws Exception {
    add("plain", 150, i -> words(ENGLISH.get(i % 3)));
    add("plain", 5, i -> "guitar");
    add("odd", 60, i -> words(ENGLISH.get(i % 3)))
        .forEach(
            document ->
                document.setField(
                    "id",
                    document.get("id").getValue() + ODD_IDS.get(RANDOM.nextInt(ODD_IDS.size()))));
    List<String> chinese = List.of("汽车 引擎 经销 豪华 跑车", "雨林 捕食 斑点 幼崽 河流", "软件 内核 桌面 升级 系统");
    add("chinese", 90, i -> words(chinese.get(i % 3)));
    List<String> german =
        List.of(
            "Motor Wagen Händler Getriebe",
            "Urwald Beute Raubtier Fell",
            "Rechner Programm Kern Fenster");
    List<SolrInputDocument> mixed =
        add("mixed", 120, i -> words((i % 2 == 0 ? ENGLISH : german).get(i % 3)));
    for (int i = 1; i < mixed.size(); i += 2) {
      mixed.get(i).setField("lang", "de");
      mixed.get(i).setField("copied", "de");
      mixed.get(i).setField("text_lang", "de");
      mixed.get(i - 1).setField("text_lang", "unknown" + i);
    }
    add("nested", 240, i -> words(ENGLISH.get(i % 3)) + " " + words(vocabulary("part" + i % 6, 6)));
    add(
        "russian",
        300,
        i ->
            words(vocabulary("достопримечательность" + i % 3, 20))
                + " "
                + words(vocabulary("превосходительство" + i % 12, 12)));
    add("shelves", 36, i -> words(ENGLISH.get(i % 3)));
    add("shelves", 30, i -> "");
    for (int i = 0; i < 66; i++) {
      DOCUMENTS
          .get(DOCUMENTS.size() - 1 - i)
          .setField("lang", List.of("OR", "${x} \"y\"", "a:b\\").get(i % 3));
    }
    cluster = CloudCluster.start(home, DOCUMENTS);
  }

  @AfterAll
  static void stop() throws Exception {
    cluster.stop();
  }

  private static List<SolrInputDocument> add(String set, int count, IntFunction<String> text) {
    List<SolrInputDocument> added = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int position = DOCUMENTS.size();
      SolrInputDocument document =
          Samples.document(set, SENSES.get(i % 3) + position, position, "jaguar " + text.apply(i));
      document.setField("site", "site" + RANDOM.nextInt(80));
      added.add(document);
      DOCUMENTS.add(document);
    }
    return added;
  }

  private static String vocabulary(String stem, int size) {
    return IntStream.range(0, size).mapToObj(i -> stem + "w" + i).collect(Collectors.joining(" "));
  }

  private static String words(String vocabulary) {
    String[] words = vocabulary.split(" ", -1);
    return RANDOM.ints(7, 0, words.length).mapToObj(i -> words[i]).collect(Collectors.joining(" "));
  }

  private record Search(String collection, List<String> parameters) {
    static Search of(String collection, String set, String... more) {
      return new Search(
              collection,
              List.of(
                  "q=jaguar", "fq=set:" + set, "sort=position asc", "fl=id", "clustering.rows=36"))
          .and(List.of(more));
    }

    Search and(List<String> more) {
      return new Search(collection, Stream.concat(parameters.stream(), more.stream()).toList());
    }

    Answer send(String... more) {
      return Answer.of(
          cluster.client(), collection, and(List.of(more)).parameters.toArray(String[]::new));
    }

    FacetCheck check() {
      return new FacetCheck(filters -> and(filters).send("rows=1000").page());
    }

    /** The clusters, once they are known to be a partition. */
    List<NamedList<Object>> facets() {
      Answer answer = send("clustering=true", "clustering.view=senses", "clustering.allHits=true");
      check().partition(answer);
      assertThat(answer.groups()).hasSameSizeAs(answer.clusters());
      return answer.clusters();
    }

    /** For each entry, the senses of its hits and their number, as in {@code car 50}. */
    List<String> describe(List<NamedList<Object>> entries) {
      return entries.stream()
          .map(entry -> Answer.sensesOf(check().hitsOf(entry)) + " " + entry.get("count"))
          .toList();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "clustering.fields=text",
        "clustering.fields=stemmed",
        "clustering.fields=unindexed",
        "clustering.fields=title,text,stemmed",
        "defType=edismax&qf=title text&q.op=AND&mm=100%&tie=1&bf=position&df=title&sow=true"
      })
  void eachFilterTakesTheFurtherHitsOfItsSenseOnOneShardAsOnTwo(String parameters) {
    Search one = Search.of("one", "plain", parameters.split("&", -1));
    List<NamedList<Object>> facets = one.facets();
    assertThat(one.describe(facets))
        .containsExactlyInAnyOrder("car 50", "cat 50", "mac 50", "car+cat+mac 5");
    assertThat(facets.get(3).get("other-topics")).isEqualTo(true);
    assertThat(new Search("two", one.parameters).facets()).isEqualTo(facets);
  }

  @ParameterizedTest
  @ValueSource(strings = {"one", "two"})
  void idsStayText(String collection) {
    Search search = Search.of(collection, "odd", "x=macro");
    assertThat(search.describe(search.facets()))
        .containsExactlyInAnyOrder("car 20", "cat 20", "mac 20");
  }

  @Test
  void aWordThatTheFieldSplitsIsSoughtAsAPhrase() {
    Search search = Search.of("two", "chinese");
    List<NamedList<Object>> facets = search.facets();
    assertThat(search.describe(facets)).containsExactlyInAnyOrder("car 30", "cat 30", "mac 30");
    assertThat(facets.toString()).contains("\"引擎\"^=");
  }

  @ParameterizedTest
  @ValueSource(strings = {"lang", "copied"})
  void languagesDivideTheHitsWhetherOrNotTheirFieldIsIndexed(String field) {
    Search search =
        Search.of("two", "mixed", "clustering.languageField=" + field, "clustering.rows=60");
    List<NamedList<Object>> languages = search.facets();
    assertThat(languages).extracting(parent -> parent.get("count")).containsExactly(60L, 60L);
    for (NamedList<Object> parent : languages) {
      assertThat(search.describe(FacetCheck.subclusters(parent)))
          .containsExactlyInAnyOrder("car 20", "cat 20", "mac 20");
    }
  }

  @Test
  void categoriesPlaceHitsThatHaveNoTellingWord() {
    Search search = Search.of("two", "shelves", "clustering.categoryFields=lang,position");
    assertThat(search.describe(search.facets()))
        .containsExactlyInAnyOrder("car 22", "cat 22", "mac 22");
  }

  @Test
  void clusteringInsideAFilterGivesItsSubtopics() {
    Search search = Search.of("two", "nested", "clustering.clusters=3");
    Search inside =
        Search.of(
            "two", "nested", "clustering.clusters=2", "fq=" + search.facets().get(0).get("filter"));
    assertThat(inside.facets()).extracting(entry -> entry.get("count")).containsExactly(40L, 40L);
  }

  @Test
  void subclustersDivideTheirParentAndFitInAGetInAnyScript() {
    List<NamedList<Object>> subclusters =
        Search.of(
                "two",
                "russian",
                "clustering.rows=100",
                "clustering.clusters=3",
                "clustering.levels=2")
            .facets()
            .stream()
            .flatMap(parent -> FacetCheck.subclusters(parent).stream())
            .toList();
    assertThat(subclusters)
        .isNotEmpty()
        .allSatisfy(
            entry ->
                assertThat(URLEncoder.encode((String) entry.get("filter"), UTF_8))
                    .hasSizeBetween(4000, 7000));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "fq={!collapse field=site}&sort=score desc,position asc",
        "fq={!collapse field=site max=position}",
        "clustering.maxClusters=1",
        "clustering.minSize=99",
        "clustering.rows=0",
        "clustering.rows=500"
      })
  void theCountsAddUpToNumFound(String parameters) {
    Search search = Search.of("two", "plain", parameters.split("&", -1));
    assertThat(search.facets().stream().mapToLong(entry -> (Long) entry.get("count")).sum())
        .isPositive()
        .isEqualTo(search.send().response().getResults().getNumFound());
  }

  @ParameterizedTest
  @ValueSource(strings = {"one", "two"})
  void theFiltersOfALevelNameAHitAtMostTwice(String collection) {
    List<NamedList<Object>> level =
        Search.of(
                collection,
                "russian",
                "clustering.rows=250",
                "clustering.clusters=5",
                "clustering.levels=2")
            .facets();
    for (int depth = 0; depth < 2; depth++) {
      String filters =
          level.stream().map(entry -> (String) entry.get("filter")).collect(Collectors.joining());
      assertThat(
              Pattern.compile("(car|cat|mac)[0-9]+")
                  .matcher(filters)
                  .results()
                  .collect(Collectors.groupingBy(MatchResult::group, Collectors.counting())))
          .isNotEmpty()
          .allSatisfy((id, times) -> assertThat(times).isLessThanOrEqualTo(2));
      level = level.stream().flatMap(parent -> FacetCheck.subclusters(parent).stream()).toList();
    }
  }

  @Test
  void aLanguagesFilterDoesNotGrowWithItsSpellings() {
    Search search =
        Search.of("two", "mixed", "clustering.languageField=text_lang", "clustering.rows=120");
    assertThat(search.facets())
        .hasSize(2)
        .allSatisfy(
            parent ->
                assertThat(((String) parent.get("filter")).split("unknown", -1))
                    .hasSizeBetween(2, 30));
  }

  @Test
  void cachedClustersGetTheCountsOfTheirOwnSearch() {
    Search.of("one", "plain").facets();
    Search fewer = Search.of("one", "plain", "fq=position:[0 TO 59]");
    assertThat(fewer.describe(fewer.facets()))
        .containsExactlyInAnyOrder("car 20", "cat 20", "mac 20");
  }

  @Test
  void filtersKeepToALowClauseLimitAndToAFieldWithoutPositions(@TempDir Path home)
      throws Exception {
    UnaryOperator<String> edit =
        file ->
            file.replace("<query>", "<query><maxBooleanClauses>4</maxBooleanClauses>")
                .replace("<field name=\"text\"", "<field omitPositions=\"true\" name=\"text\"");
    try (EmbeddedCore core = new EmbeddedCore(home, EmbeddedCore.TEST_CONFIGSET, edit)) {
      core.index(DOCUMENTS);
      for (String set : List.of("plain", "chinese")) {
        Search search = Search.of("core", set);
        Function<List<String>, Answer> send =
            more -> core.send(search.and(more).parameters.toArray(String[]::new));
        Answer answer =
            send.apply(
                List.of("clustering=true", "clustering.view=senses", "clustering.allHits=true"));
        new FacetCheck(
                filters ->
                    send.apply(Stream.concat(filters.stream(), Stream.of("rows=1000")).toList())
                        .page())
            .partition(answer);
        String filter = (String) answer.clusters().get(0).get("filter");
        assertThat(filter.split("\\^=", -1)).hasSize(set.equals("plain") ? 1 + 3 * 4 : 1);
      }
    }
  }

  @Test
  void otherTopicsCanBeTurnedOff() {
    Search search = Search.of("one", "plain", "clustering.includeOtherTopics=false");
    assertThat(
            search
                .send("clustering=true", "clustering.view=senses", "clustering.allHits=true")
                .senses())
        .containsExactlyInAnyOrderElementsOf(SENSES);
  }

  @Test
  void aFilterShowsNoWordOfAHiddenField() {
    List<NamedList<Object>> facets = Search.of("two", "plain", "qt=/titles").facets();
    assertThat(facets).hasSize(4);
    assertThat(facets)
        .extracting(entry -> (String) entry.get("filter"))
        .noneMatch(filter -> filter.contains("^="));
  }
}
