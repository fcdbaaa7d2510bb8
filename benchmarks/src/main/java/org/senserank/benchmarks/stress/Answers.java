package org.senserank.benchmarks.stress;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Sets;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.senserank.benchmarks.server.Reply;

/** What every answer must satisfy, whatever was clustered. */
final class Answers {
  private Answers() {}

  /**
   * Requires status 200, finite scores, labels, each of the top hits in exactly one cluster, and
   * counts that add up.
   *
   * @param rows the request's {@code clustering.rows}
   */
  static JsonNode check(Reply reply, int rows) throws IOException {
    JsonNode answer = reply.ok().json();
    boolean partial = answer.at("/responseHeader/partialResults").asBoolean();
    require(answer.path("clusters").isArray(), "no clusters" + (partial ? ", and partial" : ""));
    List<String> ids = new ArrayList<>();
    collect(answer.path("clusters"), ids);
    Set<String> distinct = Set.copyOf(ids);
    int expected = Math.min(rows, answer.at("/response/numFound").asInt());
    require(distinct.size() == ids.size(), "a hit is in two clusters");
    require(ids.size() == expected, ids.size() + " hits are clustered, not " + expected);
    for (JsonNode hit : answer.at("/response/docs")) {
      require(distinct.contains(hit.path("id").asText()), "a hit of the page is in no cluster");
    }
    if (answer.at("/clusters/0").has("count")) {
      long counted = 0;
      for (JsonNode cluster : answer.path("clusters")) {
        counted += cluster.path("count").asLong();
      }
      require(counted == answer.at("/response/numFound").asLong(), "the counts do not add up");
    }
    return answer;
  }

  /** Whether the answer is flagged as partial because a commit fell between the shards' replies. */
  static boolean sawCommit(Reply reply) throws IOException {
    return reply
        .ok()
        .json()
        .at("/responseHeader/partialResultsDetails")
        .asText()
        .contains("index changed");
  }

  /** Requires all that {@link #check} does, and that the clustered hits are exactly these. */
  static JsonNode checkHits(Reply reply, int rows, List<String> topHits) throws IOException {
    JsonNode answer = check(reply, rows);
    List<String> ids = new ArrayList<>();
    collect(answer.path("clusters"), ids);
    Set<String> missing = Sets.difference(Set.copyOf(topHits), Set.copyOf(ids));
    require(
        missing.isEmpty() && ids.size() == topHits.size(),
        missing.size() + " of the plain search's top hits are not clustered");
    return answer;
  }

  /** The ids on the answer's page. */
  static List<String> page(JsonNode answer) {
    return answer.at("/response/docs").findValuesAsText("id");
  }

  /** Whether this is the 400 for a request that can never fit, which says what to lower. */
  static boolean isTooLarge(Reply reply) throws IOException {
    String message = reply.status() == 400 ? reply.json().at("/error/msg").asText() : "";
    return message.contains("clustering.rows")
        && message.toLowerCase(Locale.ROOT).contains("lower");
  }

  private static void collect(JsonNode clusters, List<String> ids) throws IOException {
    for (JsonNode cluster : clusters) {
      int before = ids.size();
      cluster.path("docs").forEach(id -> ids.add(id.asText()));
      collect(cluster.path("clusters"), ids);
      // Solr writes NaN and the infinities as strings.
      require(cluster.path("score").isNumber(), "a score is " + cluster.path("score"));
      require(!cluster.at("/labels/0").asText().isBlank(), "a cluster has no label");
      require(cluster.path("size").asInt() == ids.size() - before, "a size is wrong");
    }
  }

  static void require(boolean holds, String otherwise) throws IOException {
    if (!holds) {
      throw new IOException(otherwise);
    }
  }
}
