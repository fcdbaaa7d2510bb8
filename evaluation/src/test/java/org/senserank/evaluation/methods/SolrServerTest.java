package org.senserank.evaluation.methods;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URLDecoder;
import java.util.List;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.MockWebServer;
import okhttp3.mockwebserver.RecordedRequest;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.senserank.Options;
import org.senserank.evaluation.Experiment;
import org.senserank.evaluation.Fixtures;
import org.senserank.evaluation.data.Grouping;

class SolrServerTest {
  private static final String HITS =
      "'response':{'docs':[{'id':'1.0'},{'id':'1.1'},{'id':'1.2'},{'id':'1.3'}]}";

  @AutoClose private final MockWebServer server = new MockWebServer();

  @Test
  void asksForATopicsIdsAndReadsNestedClusters() throws InterruptedException {
    Grouping grouping =
        ask(
            200,
            HITS
                + ",'clusters':[{'labels':['Cats'],'docs':['1.2'],'clusters':[{'docs':['1.0']}]},"
                + "{'other-topics':true,'labels':['Other topics'],'docs':['1.1','1.3']}]");
    assertThat(grouping.shown()).containsExactly(Grouping.cluster("Cats", List.of(0, 2)));
    assertThat(grouping.partition().otherTopics()).containsExactly(1, 3);
    RecordedRequest request = server.takeRequest();
    assertThat(request.getPath()).isEqualTo("/solr/core/select?clustering.engine=stc");
    assertThat(request.getHeader("Authorization")).isEqualTo("Basic bWU6c2VjcmV0");
    assertThat(URLDecoder.decode(request.getBody().readUtf8(), UTF_8))
        .contains("eval.ids=1.0\n1.1\n1.2\n1.3&", "queryHint={!big cat}&")
        .doesNotContain("clustering.weight", "clustering.language", "clustering.clusters");
  }

  @Test
  void sensesAreScoredByTheSensesViewUnlessTheUrlNamesOne() throws InterruptedException {
    Experiment experiment =
        new Experiment(List.of(Fixtures.topicOf(0, 0, 1, 1)), Options.builder().build());
    for (String path : List.of("/solr/core", "/solr/core?clustering.view=browse")) {
      server.enqueue(
          new MockResponse().setBody(("{" + HITS + ",'clusters':[]}").replace('\'', '"')));
      experiment.run(SolrServer.method("Solr", server.url(path).toString(), "id"));
    }

    assertThat(server.takeRequest().getBody().readUtf8()).contains("clustering.view=senses");
    RecordedRequest named = server.takeRequest();
    assertThat(named.getPath()).endsWith("clustering.view=browse");
    assertThat(named.getBody().readUtf8()).doesNotContain("clustering.view");
  }

  @Test
  void anAnswerThatCannotBeScoredIsRefused() {
    assertRefused(200, "'response':{'docs':[{'id':'1.0'},{'id':'1.3'}]}", "with id 1.1, 1.2");
    assertRefused(200, HITS, "gave no clusters");
    assertRefused(200, "'responseHeader':{'partialResults':true}", "partial results");
    assertRefused(200, "'responseHeader':{'partialResults':'omitted'}", "a query limit");
    assertRefused(200, HITS + ",'clusters':[{'docs':['9.9']}]", "unknown result id 9.9");
    assertRefused(200, HITS + ",'clusters':[{'size':2,'docs':['1.0']}]", "maxDocs");
    assertRefused(400, "'error':{'msg':'No such engine'}", "HTTP 400: No such engine");
    assertRefused(404, "<html>", "HTTP 404, and not in JSON");
  }

  private void assertRefused(int status, String members, String message) {
    assertThatThrownBy(() -> ask(status, members))
        .hasMessageContaining(message)
        .hasMessageNotContaining("secret");
  }

  private Grouping ask(int status, String members) {
    server.enqueue(
        new MockResponse().setResponseCode(status).setBody("{" + members.replace('\'', '"') + "}"));
    String url = server.url("/solr/core?clustering.engine=stc").toString();
    return SolrServer.method("Solr", url.replace("//", "//me:secret@"), "id")
        .clusterer()
        .cluster(Fixtures.topicOf(0, 0, 1, 1).results(), Options.forQuery("{!big cat}"));
  }
}
