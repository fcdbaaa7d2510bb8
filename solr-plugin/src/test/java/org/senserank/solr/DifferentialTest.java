package org.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.solr.client.solrj.response.Cluster;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.SolrDocumentList;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.util.NamedList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Sends random searches with and without clustering. Clustering must change nothing else in the
 * response, cover exactly the hits of a plain search, count all of its hits, give no wrong clusters
 * under a query limit, and fail only where the manual says so.
 *
 * <p>The system properties {@code differential.requests} and {@code differential.seed} set the
 * number of searches, of which half go to one shard and half to two, and the seed.
 */
class DifferentialTest {
  private static final int REQUESTS = Integer.getInteger("differential.requests", 300);
  private static final long SEED = Long.getLong("differential.seed", 1);

  /** What clustering adds, and what holds timings. */
  private static final Set<String> UNCOMPARED =
      Set.of("responseHeader", "debug", "clusters", "ambiguity");

  private static final Set<String> PAGE_SECTIONS =
      Set.of("response", "highlighting", "expanded", "moreLikeThis");

  private static CloudCluster cluster;

  private enum Outcome {
    COMPARED,
    REFUSED_AS_DOCUMENTED,
    PAST_A_LIMIT,
    FAILS_WITHOUT_CLUSTERING
  }

  @BeforeAll
  static void start(@TempDir Path home) throws Exception {
    List<SolrInputDocument> documents = RandomSearch.documents();
    cluster = CloudCluster.start(home, documents.subList(0, 100));
    // A second segment, and deleted documents in the first.
    cluster.index(documents.subList(90, documents.size()));
  }

  @AfterAll
  static void stop() throws Exception {
    cluster.stop();
  }

  @ParameterizedTest
  @ValueSource(strings = {"one", "two"})
  void clusteringChangesNothingElseAndCoversThePlainHits(String collection) {
    Random random = new Random(SEED * 31 + collection.hashCode());
    Map<Outcome, Integer> outcomes = new TreeMap<>();
    List<String> faults = new ArrayList<>();
    for (int i = 0; i < REQUESTS / 2 && faults.size() < 10; i++) {
      RandomSearch search = RandomSearch.next(random, collection.equals("two"));
      try {
        outcomes.merge(new Trial(collection, search).check(), 1, Integer::sum);
      } catch (AssertionError | RuntimeException e) {
        faults.add((search + ": " + e).replaceAll("\\s+", " "));
      }
    }
    assertThat(faults).isEmpty();
    assertThat(outcomes.get(Outcome.COMPARED)).as("%s", outcomes).isGreaterThan(REQUESTS / 4);
  }

  private record Trial(String collection, RandomSearch search) {
    Outcome check() {
      Answer plain;
      try {
        plain = send(search.handler(), unlimitedView(), List.of("clustering=false"));
      } catch (SolrException e) {
        return Outcome.FAILS_WITHOUT_CLUSTERING;
      }
      Answer clustered;
      try {
        clustered = send(search.handler(), search.view(), search.clustering());
      } catch (SolrException e) {
        if (e.code() == 400 && isDocumentedRefusal() && e.getMessage().contains("diversify")) {
          return Outcome.REFUSED_AS_DOCUMENTED;
        }
        // Solr's own merge of the page fails if a shard omits its hits.
        if (search.has("partialResults") && e.getMessage().contains("Unable to read response")) {
          return Outcome.FAILS_WITHOUT_CLUSTERING;
        }
        throw e;
      }
      if (clustered.isPartial()) {
        assertThat(search.mayRunOut()).isTrue();
        checkStopped(clustered);
        return Outcome.PAST_A_LIMIT;
      }
      assertThat(sections(clustered)).isEqualTo(sections(plain));
      List<String> expected = search.has("clustering.rows") ? topHits() : shownHits(plain);
      assertThat(idsIn(clustered.response().getClusteringResponse().getClusters()).distinct())
          .containsExactlyInAnyOrderElementsOf(expected);
      if (diversifies()) {
        checkDiversifiedPage(plain, clustered);
      }
      if (search.has("clustering.allHits")) {
        checkFacets(clustered);
      }
      return Outcome.COMPARED;
    }

    private List<String> unlimitedView() {
      return search.view().stream().filter(parameter -> !parameter.contains("Allowed=")).toList();
    }

    /** A limit leaves no clusters or, if it ran out only after clustering, all of them. */
    private void checkStopped(Answer stopped) {
      if (stopped.clusters() != null && !stopped.clusters().isEmpty()) {
        assertThat(stopped.clusters())
            .isEqualTo(send(search.handler(), unlimitedView(), search.clustering()).clusters());
      }
      if (search.has("partialResults")) {
        assertThat(stopped.partialResults()).isEqualTo("omitted");
      }
    }

    /** STC's clusters overlap, so theirs cannot be a partition. */
    private void checkFacets(Answer clustered) {
      FacetCheck check =
          new FacetCheck(
              filters -> {
                List<String> more = new ArrayList<>(filters);
                more.addAll(
                    List.of("clustering=false", "q=" + search.get("q").replace(" rows=3", "")));
                return send(pageableHandler(), List.of("fl=id", "rows=1000"), more).page();
              });
      if (search.get("clustering.algorithm").equals("STC")) {
        check.counts(clustered);
      } else if (search.browses()) {
        check.entries(clustered);
      } else {
        check.partition(clustered);
        if (!search.groups() && !clustered.response().getResults().isEmpty()) {
          assertThat(clustered.counted())
              .isEqualTo(clustered.response().getResults().getNumFound());
        }
      }
    }

    private String pageableHandler() {
      String handler = search.handler();
      return handler.equals("/threeRows") || handler.equals("/grouped") ? "/select" : handler;
    }

    private boolean diversifies() {
      return search.has("clustering.diversify");
    }

    private boolean isDocumentedRefusal() {
      return diversifies()
          && (search.groups()
              || search.has("cursorMark")
              || (search.has("mlt") && collection.equals("two")));
    }

    private Answer send(String handler, List<String> view, List<String> more) {
      return Answer.of(
          cluster.client(),
          collection,
          Stream.of(List.of("qt=" + handler), search.ranking(), view, more)
              .flatMap(List::stream)
              .toArray(String[]::new));
    }

    private List<String> sections(Answer answer) {
      List<String> sections = new ArrayList<>();
      for (Map.Entry<String, Object> section : answer.response().getResponse()) {
        String name = section.getKey();
        if (!UNCOMPARED.contains(name)) {
          boolean reordered = diversifies() && PAGE_SECTIONS.contains(name);
          sections.add(reordered ? name : name + "=" + inFixedOrder(name, section.getValue()));
        }
      }
      return sections;
    }

    /** Solr lists expanded groups in the order of a hash table with a random seed. */
    private static Object inFixedOrder(String name, Object section) {
      if (!name.equals("expanded")) {
        return section;
      }
      Map<String, Object> groups = new TreeMap<>();
      ((NamedList<?>) section).forEach(groups::put);
      return groups;
    }

    /** The same ranking, from a handler that lets a client choose the rows. */
    private Answer plainTop(List<String> view) {
      List<String> more = new ArrayList<>(List.of("clustering=false", "start=0"));
      more.add("rows=" + search.get("clustering.rows"));
      more.add("q=" + search.get("q").replace("rows=3", "rows=" + search.get("clustering.rows")));
      return send(pageableHandler(), view, more);
    }

    private List<String> topHits() {
      return plainTop(List.of("fl=id")).page();
    }

    private List<String> shownHits(Answer shown) {
      // Over shards, Solr shows nothing for some field lists that rename the unique key.
      if (documentsShown(shown).findAny().isEmpty()) {
        return List.of();
      }
      List<String> plain = List.of("clustering=false", "fl=id,site");
      return documentsShown(send(search.handler(), unlimitedView(), plain))
          .map(document -> (String) document.get("id"))
          .distinct()
          .toList();
    }

    private static Stream<SolrDocument> documentsShown(Answer answer) {
      NamedList<Object> response = answer.response().getResponse();
      return Stream.concat(
          documentsIn(response.get("response")), documentsIn(response.get("grouped")));
    }

    /** Each document is as a plain search gives it, and none is there twice. */
    private void checkDiversifiedPage(Answer plain, Answer clustered) {
      SolrDocumentList usual = plain.response().getResults();
      SolrDocumentList page = clustered.response().getResults();
      assertThat(page).hasSameSizeAs(usual);
      assertThat(List.of(page.getNumFound(), page.getStart(), String.valueOf(page.getMaxScore())))
          .isEqualTo(
              List.of(usual.getNumFound(), usual.getStart(), String.valueOf(usual.getMaxScore())));
      List<String> allowed = new ArrayList<>(contentsOf(usual));
      // Solr fails on the first page of some field lists for which it leaves later pages empty.
      if (search.has("clustering.rows") && !page.isEmpty()) {
        allowed.addAll(contentsOf(plainTop(unlimitedView()).response().getResults()));
      }
      assertThat(contentsOf(page)).doesNotHaveDuplicates().isSubsetOf(allowed);
      if (search.has("hl") && search.get("fl").matches("|id|id,.*|\\*.*")) {
        assertThat(clustered.response().getHighlighting()).containsOnlyKeys(clustered.page());
      }
    }

    /** Solr's own two ways to fetch a document differ in its fields' order and in null values. */
    private static List<String> contentsOf(SolrDocumentList documents) {
      return documents.stream().map(document -> fieldsOf(document).toString()).toList();
    }

    private static Map<String, Object> fieldsOf(SolrDocument document) {
      Map<String, Object> fields = new TreeMap<>();
      document.getFieldNames().forEach(name -> fields.put(name, document.getFieldValue(name)));
      fields.values().removeIf(Objects::isNull);
      return fields;
    }

    private static Stream<SolrDocument> documentsIn(Object section) {
      if (section instanceof SolrDocument document) {
        return Stream.of(document);
      }
      List<Object> parts = new ArrayList<>();
      if (section instanceof NamedList<?> entries) {
        entries.forEach((key, value) -> parts.add(value));
      } else if (section instanceof List<?> values) {
        parts.addAll(values);
      }
      return parts.stream().flatMap(Trial::documentsIn);
    }

    private static Stream<String> idsIn(List<Cluster> clusters) {
      return clusters.stream()
          .flatMap(
              cluster -> Stream.concat(cluster.getDocs().stream(), idsIn(cluster.getClusters())));
    }
  }
}
