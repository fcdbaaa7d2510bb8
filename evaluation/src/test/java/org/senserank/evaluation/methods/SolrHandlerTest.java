package org.senserank.evaluation.methods;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Map;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.MockWebServer;
import okhttp3.mockwebserver.SocketPolicy;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class SolrHandlerTest {
  @AutoClose private final MockWebServer server = new MockWebServer();

  private static MockResponse halfAnAnswer() {
    return new MockResponse().setBody("{\"response\":").setHeader("Content-Length", 100);
  }

  @Test
  void aServerThatStallsIsGivenUp() {
    assertFails(halfAnAnswer(), Duration.ofSeconds(1), "no whole answer within 1 s");
    assertFails(
        new MockResponse().setSocketPolicy(SocketPolicy.NO_RESPONSE),
        Duration.ofSeconds(1),
        "no whole answer within 1 s");
  }

  @Test
  void anAnswerThatBreaksOffIsAFailure() {
    assertFails(
        halfAnAnswer().setSocketPolicy(SocketPolicy.DISCONNECT_AT_END),
        Duration.ofMinutes(1),
        "the request failed");
  }

  private void assertFails(MockResponse response, Duration timeout, String message) {
    server.enqueue(response);
    SolrHandler handler = new SolrHandler(server.url("/solr/core").toString(), timeout);
    assertThatThrownBy(() -> handler.post(Map.of("q", "cat"))).hasMessageContaining(message);
  }
}
