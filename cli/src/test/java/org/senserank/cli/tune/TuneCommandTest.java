package org.senserank.cli.tune;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.senserank.SenseModel;
import org.senserank.cli.Run;

class TuneCommandTest {
  private static final Path SAMPLE = Path.of("..", "sample");

  @TempDir Path folder;

  @Test
  void writesAModelThatEvalUsesAndPrintsItsGain() throws IOException {
    Path model = folder.resolve("site.model");
    JsonNode mean =
        Run.senserank("tune", SAMPLE, "--out", model, "--format", "json").json().get("mean");
    assertThat(mean.get("topics").asInt()).isEqualTo(4);
    assertThat(mean.get("before").asDouble()).isEqualTo(ari());
    assertThat(mean.get("gain").asDouble()).isGreaterThan(-0.05);
    assertThat(Files.readAllBytes(model)).isNotEqualTo(SenseModel.shipped().toBytes());
    assertThat(ari("--model=" + model)).isGreaterThan(ari() - 0.05);

    // A model that trusts every pair makes one cluster of nearly all results.
    Files.writeString(
        model,
        Files.readString(model)
            .replaceAll(
                "(?s)pairs.units=.*?members",
                "pairs.units=0\npairs.weights=" + "0 ".repeat(14) + "50\nmembers"));
    assertThat(ari("--model=" + model)).isLessThan(0.05);
  }

  private static double ari(String... flags) {
    String flag = flags.length == 0 ? "--topics=all" : flags[0];
    return Run.senserank("eval", SAMPLE, "--method", "SenseRank", flag, "--format", "json")
        .json()
        .findValue("ari")
        .asDouble();
  }

  @Test
  void oneTopicIsRefusedAndNothingIsWritten() {
    Run run = Run.senserank("tune", SAMPLE, "--topics", "1", "--out", folder.resolve("site.model"));
    assertThat(run.err()).contains("needs two labelled topics");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aFileThatIsNoModelIsNamed() {
    Run run = Run.senserank("eval", SAMPLE, "--model", SAMPLE.resolve("topics.txt"));
    assertThat(run.err()).contains("topics.txt", "not a model");
    assertThat(run.exitCode()).isNotZero();
  }
}
