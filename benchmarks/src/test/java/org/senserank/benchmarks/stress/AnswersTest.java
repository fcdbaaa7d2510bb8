package org.senserank.benchmarks.stress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.senserank.benchmarks.server.Reply;

/** A stress run means something only if a wrong answer fails it. */
class AnswersTest {
  private static final String GOOD =
      """
      {"response": {"numFound": 3, "docs": [{"id": "a"}]},
       "clusters": [
         {"labels": ["Cats"], "score": 1.5, "size": 2, "docs": ["a"],
          "clusters": [{"labels": ["Cubs"], "score": 1.0, "size": 1, "docs": ["b"]}]},
         {"labels": ["Other topics"], "score": 0.0, "size": 1, "docs": ["c"]}]}
      """;

  @Test
  void acceptsAPartition() throws IOException {
    assertThat(Answers.check(new Reply(200, GOOD, 0), 100).path("clusters")).hasSize(2);
  }

  @Test
  void refusesAnErrorStatus() {
    assertThatIOException().isThrownBy(() -> Answers.check(new Reply(500, GOOD, 0), 100));
  }

  @Test
  void requiresTheTopHitsAndNoOthers() throws IOException {
    Reply reply = new Reply(200, GOOD, 0);
    Answers.checkHits(reply, 100, List.of("c", "a", "b"));
    assertThatIOException().isThrownBy(() -> Answers.checkHits(reply, 100, List.of("a", "b", "d")));
    assertThatIOException().isThrownBy(() -> Answers.checkHits(reply, 100, List.of("a", "b")));
  }

  @Test
  void takesOnlyA400ThatSaysWhatToLowerForTooLarge() throws IOException {
    String advice = "{\"error\": {\"msg\": \"Lower clustering.rows\"}}";
    assertThat(Answers.isTooLarge(new Reply(400, advice, 0))).isTrue();
    assertThat(Answers.isTooLarge(new Reply(500, advice, 0))).isFalse();
    assertThat(Answers.isTooLarge(new Reply(400, advice.replace("Lower", "Bad"), 0))).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "c"           | "b"           | two clusters
          "numFound": 3 | "numFound": 4 | 3 hits are clustered, not 4
          "id": "a"     | "id": "z"     | in no cluster
          1.5           | "NaN"         | NaN
          "Cubs"        | ""            | no label
          "size": 2     | "size": 1     | size
          "clusters"    | "other"       | no clusters
          """)
  void refusesAWrongAnswer(String right, String wrong, String cause) {
    Reply reply = new Reply(200, GOOD.replace(right, wrong), 0);
    assertThatIOException()
        .isThrownBy(() -> Answers.check(reply, 100))
        .withMessageContaining(cause);
  }
}
