package org.senserank.cli.tune;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.senserank.SenseModel;
import org.senserank.cli.Menu;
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
  void tagsAndSensesAreEachScoredByTheirOwnMeasure() throws IOException {
    Path menu = Menu.write(folder);
    Path model = folder.resolve("site.model");

    JsonNode gains =
        Run.senserank("tune", menu, SAMPLE, "--leave-sets-out", "--out", model, "--format=json")
            .json();

    assertThat(gains.get("means").findValuesAsText("measure")).containsExactly("ari", "tagScore");
    JsonNode tags = gains.at("/sets/0");
    assertThat(tags.get("before"))
        .isEqualTo(Run.senserank("eval", menu, "--format=json").json().at("/0/tagScore"));
    assertThat(tags.get("crossValidated").asDouble()).isGreaterThan(0.5);
    assertThat(tags.get("setLeftOut").asDouble()).isPositive();
    assertThat(gains.at("/sets/1/before").asDouble()).isEqualTo(ari());
  }

  @Test
  void tagsAloneChangeTheLabelsButNotTheGrouping() throws IOException {
    Path model = folder.resolve("site.model");

    Run run = Run.senserank("tune", Menu.write(folder), "--out", model);

    assertThat(run.out()).contains("Tag score before", "Cross-validated");
    assertThat(run.err()).contains("the tag score changes by");
    assertOnlyLabelsDiffer(model);
  }

  @Test
  void labelsAreFittedToTagsSensesAndVerdicts() throws IOException {
    Path menu = Menu.write(folder);
    Files.copy(menu, folder.resolve("unscored.jsonl.gz"));
    Files.writeString(
        folder.resolve("verdicts.tsv"),
        "collection\tquery\tkind\tfit\tunfit\nunscored\tsauce\ttopic\tlemon|lemon sauce\tmix|zest\n");
    Path list =
        Files.writeString(
            folder.resolve("sets.csv"),
            "folder,verdicts,searches\nmenu.jsonl.gz,,1\nunscored.jsonl.gz,verdicts.tsv,\n");
    Path model = folder.resolve("labels.model");

    JsonNode gains =
        Run.senserank(
                "tune",
                list,
                SAMPLE,
                "--labels-only",
                "--no-cross-validation",
                "--out",
                model,
                "--format=json")
            .json();

    assertThat(gains.get("sets").findValuesAsText("name")).containsExactly("menu", "sample");
    assertThat(gains.findValues("crossValidated")).allMatch(JsonNode::isNull);
    assertThat(gains.at("/sets/0/topics").asInt()).isEqualTo(2);
    assertThat(gains.at("/sets/1/before"))
        .isEqualTo(
            Run.senserank("eval", SAMPLE, "--method=SenseRank-browse", "--format=json")
                .json()
                .at("/0/ari"));
    assertOnlyLabelsDiffer(model);
  }

  private static void assertOnlyLabelsDiffer(Path model) {
    String shipped = new String(SenseModel.shipped().toBytes(), UTF_8);
    assertThat(model)
        .content(UTF_8)
        .isNotEqualTo(shipped)
        .startsWith(shipped.substring(0, shipped.indexOf("screen.units")));
  }

  @Test
  void aModelWithTheLargestWeightsGivesAFileThatOpens() throws IOException {
    String shipped = new String(SenseModel.shipped().toBytes(), UTF_8);
    // Every weight, and nothing else, is a number that follows a space.
    Path start =
        Files.writeString(
            folder.resolve("start.model"), shipped.replaceAll("(?<= )-?\\d[\\d.E-]*", "10000"));
    Path tuned = folder.resolve("tuned.model");

    Run run =
        Run.senserank(
            "tune",
            SAMPLE,
            Menu.write(folder),
            "--model",
            start,
            "--no-cross-validation",
            "--out",
            tuned);

    assertThat(start).content().contains("10000 10000");
    assertThat(run.exitCode()).as(run.err()).isZero();
    assertThat(ari("--model=" + tuned)).isBetween(-1.0, 1.0);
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
