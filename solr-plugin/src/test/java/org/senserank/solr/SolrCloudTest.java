package org.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.impl.Http2SolrClient;
import org.apache.solr.client.solrj.request.CollectionAdminRequest;
import org.apache.solr.cloud.MiniSolrCloudCluster;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.embedded.JettyConfig;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class SolrCloudTest extends ComponentContract {
  private MiniSolrCloudCluster cluster;
  private SolrClient client;

  @BeforeAll
  void start(@TempDir Path home) throws Exception {
    cluster = new MiniSolrCloudCluster(2, home, JettyConfig.builder().build());
    cluster.uploadConfigSet(EmbeddedCore.TEST_CONFIGSET, "test");
    client =
        new Http2SolrClient.Builder(cluster.getJettySolrRunner(0).getBaseUrl().toString()).build();
    String first = cluster.getJettySolrRunner(0).getNodeName();
    CollectionAdminRequest.createCollection("one", "test", 1, 1)
        .setCreateNodeSet(first)
        .process(client);
    CollectionAdminRequest.createCollection("two", "test", 2, 1)
        .setRouterField("site")
        .setRouterName("compositeId")
        .process(client);
    cluster.waitForActiveCollection("two", 2, 2);
    List<SolrInputDocument> all = Samples.all();
    // Grouping and collapsing need a site's documents on one shard.
    all.stream()
        .filter(document -> !document.containsKey("site"))
        .forEach(document -> document.setField("site", "s" + document.getFieldValue("position")));
    for (String collection : List.of("one", "two")) {
      client.add(collection, all);
      client.commit(collection);
    }
  }

  @AfterAll
  void stop() throws Exception {
    client.close();
    cluster.shutdown();
  }

  @Override
  Answer send(String... parameters) {
    return Answer.of(client, "two", parameters);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "fl=id",
        "fl=*",
        "clustering.fields=stemmed,title",
        "clustering.rows=25",
        "clustering.algorithm=Lingo",
        "clustering.diversify=true"
      })
  void shardsGiveTheSameClustersLabelsAndScoresAsOneIndex(String form) {
    String[] parameters = with(JAGUAR, form, "q=*:*", "debug=timing");
    Answer whole = Answer.of(client, "one", parameters);
    // The second time, the word counts come from the coordinator's cache.
    for (int time = 0; time < 2; time++) {
      Answer sharded = send(parameters);
      assertThat(sharded.clusters()).isEqualTo(whole.clusters());
      assertThat(sharded.page()).isEqualTo(whole.page());
      assertThat(sharded.debug("clusters")).isEqualTo(whole.debug("clusters"));
      assertThat(sharded.debug("indexDocuments")).isEqualTo(whole.debug("indexDocuments"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"rows=0", "rows=3", "cursorMark=*"})
  void theTopHitsAreScoredWithTheCollectionsStatistics(String paging) {
    String[] parameters =
        with(
            JAGUAR,
            "q=sedan predator kernel cubs",
            "sort=score desc,id asc",
            "rows=2",
            "clustering.rows=14",
            paging);
    assertThat(send(parameters).clusters())
        .isNotEmpty()
        .isEqualTo(Answer.of(client, "one", parameters).clusters());
  }

  @Test
  void linksAreWeightedByTheWholeCollection() {
    String[] parameters = with(JAGUAR, "clustering.linksField=links");
    assertThat(send(parameters).clusters())
        .isEqualTo(Answer.of(client, "one", parameters).clusters())
        .isNotEqualTo(jaguar().clusters());
  }

  @Test
  @Order(Integer.MAX_VALUE - 1)
  void wordCountsFollowACommit() throws Exception {
    Object before = jaguar("debug=timing").debug("clusters");
    List<SolrInputDocument> more =
        IntStream.range(0, 100)
            .mapToObj(
                i ->
                    new SolrInputDocument(
                        "id", "more" + i, "site", "s" + i, "text", "sedan gearbox predator kernel"))
            .toList();
    for (String collection : List.of("one", "two")) {
      client.add(collection, more);
      client.commit(collection);
    }
    assertThat(jaguar("debug=timing").debug("clusters"))
        .isNotEqualTo(before)
        .isEqualTo(Answer.of(client, "one", with(JAGUAR, "debug=timing")).debug("clusters"));
  }

  @Test
  void aShardSendsBoundedTextAndNoClusters() {
    NamedList<Object> reply =
        set(
                "bad",
                "fl=id",
                "distrib=false",
                "isShard=true",
                "senserank.hits=1",
                "clustering.engine=small",
                "clustering.fields=text_bad")
            .response()
            .getResponse();
    assertThat(reply.get("clusters")).isNull();
    assertThat((List<?>) reply.get("senserank.hits"))
        .isNotEmpty()
        .allSatisfy(
            wire ->
                assertThat(String.join("", Hit.fromWire((List<?>) wire).result().texts()))
                    .hasSizeLessThanOrEqualTo(200));
  }

  @Test
  void saysWhenTheShardsHandlerLacksTheComponent() {
    assertRefused("shards.qt=/plain&df=text", "must include the clustering component");
  }

  @Test
  @Order(Integer.MAX_VALUE)
  void withAShardDownItClustersTheRestAndSaysSo() throws Exception {
    cluster.waitForJettyToStop(cluster.stopJettySolrRunner(1));
    for (String form :
        List.of("fl=id", "fl=*", "rows=2", "clustering.diversify=true", "cursorMark=*")) {
      Answer answer =
          jaguar("shards.tolerant=true", "sort=position asc,id asc", "clustering.rows=100", form);
      assertThat(answer.isPartial()).isTrue();
      assertThat(answer.clustered())
          .hasSize((int) answer.response().getResults().getNumFound())
          .hasSizeBetween(1, Samples.JAGUARS - 1);
    }
    assertThatThrownBy(this::jaguar).isInstanceOf(SolrException.class);
  }
}
