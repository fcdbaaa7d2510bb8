package org.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.request.SolrRequestInfo;
import org.apache.solr.search.QueryLimit;
import org.apache.solr.util.TestInjection;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A commit or a query limit strikes in a chosen phase of a search over two shards. */
class ShardPhasesTest {
  private static final List<String> SEARCH =
      List.of(
          "qt=/meddled",
          "q=text:jaguar",
          "sort=position asc",
          "fl=id",
          "rows=5",
          "clustering=true",
          "clustering.view=senses",
          "clustering.rows=40",
          "clustering.allHits=true",
          // With a limit, the search for the window follows that for the page.
          "timeAllowed=600000");

  private static final List<SolrInputDocument> DOCUMENTS = RandomSearch.documents();
  private static CloudCluster cluster;

  @BeforeAll
  static void start(@TempDir Path home) throws Exception {
    cluster = CloudCluster.start(home, DOCUMENTS);
  }

  @AfterAll
  static void stop() throws Exception {
    cluster.stop();
  }

  /** New searchers also void the cache of clusters. */
  @AfterEach
  void restore() throws Exception {
    Meddler.step = Meddler.IDLE;
    TestInjection.queryTimeout = null;
    cluster.index(DOCUMENTS);
  }

  private static Answer search(String... more) {
    return Answer.of(cluster.client(), "two", ComponentContract.with(SEARCH, more));
  }

  /**
   * Deletes a document when the first shard is about to answer in this phase, and holds back the
   * other.
   */
  private static void deleteBefore(String phase, String id) {
    AtomicBoolean done = new AtomicBoolean();
    Meddler.step =
        rb -> {
          synchronized (done) {
            if (phase.equals(rb.req.getParams().get("senserank.ask")) && !done.getAndSet(true)) {
              try {
                cluster.client().deleteByQuery("two", "id:" + id);
                cluster.client().commit("two");
              } catch (IOException | SolrServerException e) {
                throw new AssertionError(e);
              }
            }
          }
        };
  }

  /**
   * The first hit is on the page, the 31st only in the window, and the 151st only among the counts.
   */
  @ParameterizedTest
  @CsvSource({"TOP,car0", "TOP,car150", "HITS,car0", "HITS,car30", "HITS,car150", "COUNTS,car150"})
  void aCommitThatSetsClustersAndPageAtOddsIsFlagged(String phase, String id) {
    deleteBefore(phase, id);
    Answer answer = search();
    assertThat(answer.partialResults()).isEqualTo(true);
    assertThat(answer.response().getHeader().get("partialResultsDetails").toString())
        .contains("index changed");

    Answer next = search();
    assertThat(next.isPartial()).isFalse();
    assertThat(next.clustered()).hasSize(40).containsAll(next.page());
    assertThat(next.counted()).isEqualTo(next.response().getResults().getNumFound());
  }

  @Test
  void aClientThatWantsNoPartialResultsThenGetsNoClusters() {
    deleteBefore("COUNTS", "car150");
    Answer answer = search("partialResults=false");
    assertThat(answer.partialResults()).isEqualTo("omitted");
    assertThat(answer.clusters()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"TOP", "HITS", "COUNTS"})
  void aCommitThatTouchesNoHitIsNotFlagged(String phase) {
    deleteBefore(phase, "car9");
    Answer answer = search();
    assertThat(answer.isPartial()).isFalse();
    assertThat(answer.clustered()).hasSize(40).containsAll(answer.page());
    assertThat(answer.counted()).isEqualTo(answer.response().getResults().getNumFound());
  }

  @ParameterizedTest
  @CsvSource({
    "PAGE,true",
    "TOP,true",
    "HITS,true",
    "WORDS,true",
    "COUNTS,true",
    "TOP,omitted",
    "HITS,omitted",
    "WORDS,omitted",
    "COUNTS,omitted"
  })
  void aLimitThatRunsOutOnOneShardLeavesNoClusters(String phase, String flag) {
    TestInjection.queryTimeout = new ExpiresOnOtherNode(phase);
    // A shard is asked for words only in a field that no other search has counted them in.
    Answer answer =
        search(
            "partialResults=" + flag.equals("true"),
            "clustering.fields=" + (phase.equals("WORDS") ? "stemmed" : "text"));
    assertThat(String.valueOf(answer.partialResults())).isEqualTo(flag);
    assertThat(answer.clusters()).isEmpty();
    assertThat(answer.page()).isNotEmpty();
  }

  private record ExpiresOnOtherNode(String phase) implements QueryLimit {
    @Override
    @SuppressWarnings("ReferenceEquality") // A node has one container.
    public boolean shouldExit() {
      SolrRequestInfo info = SolrRequestInfo.getRequestInfo();
      return info != null
          && phase.equals(info.getReq().getParams().get("senserank.ask"))
          && info.getReq().getCoreContainer()
              == cluster.nodes().getJettySolrRunner(1).getCoreContainer();
    }

    @Override
    public Object currentValue() {
      return 0;
    }
  }

  @Test
  void topHitsByScoreAreRefusedIfTheShardsCannotSendScores() {
    assertThatThrownBy(() -> search("qt=/unscored", "sort=score desc"))
        .isInstanceOfSatisfying(SolrException.class, e -> assertThat(e.code()).isEqualTo(400))
        .hasMessageContaining("fl invariant leaves out score");
    assertThatThrownBy(() -> search("shards.qt=/unscored", "sort=score desc"))
        .hasMessageContaining("fl invariant leaves out score");
    assertThat(search("qt=/unscored").clusters()).isEqualTo(search().clusters());
    assertThat(search("qt=/unscored", "sort=score desc,id asc", "shards.qt=/select").clusters())
        .isEqualTo(search("sort=score desc,id asc").clusters());
  }
}
