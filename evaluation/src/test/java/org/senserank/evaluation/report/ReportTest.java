package org.senserank.evaluation.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.senserank.Options;
import org.senserank.evaluation.Experiment;
import org.senserank.evaluation.Fixtures;
import org.senserank.evaluation.data.DataSet;
import org.senserank.evaluation.methods.Methods;

class ReportTest {
  private static final String MARKUP = "<script>alert(1)</script>";

  @TempDir static Path folder;
  private static Document page;
  private static JsonNode json;

  @BeforeAll
  static void write() throws IOException {
    Fixtures.writeSmall(folder);
    append("topics.txt", "3\t" + MARKUP);
    append("subTopics.txt", "3.1\t" + MARKUP);
    append("results.txt", "3.1\tjavascript:alert(1)\t=1+1\t@SUM(A1)\n3.2\thttp://a/\"><i>\t-2\t+3");
    append("STRel.txt", "3.1\t3.1\n3.1\t3.2");
    writeInto("first");
    page = Jsoup.parse(folder.resolve("first/" + Report.PAGE));
    json = new ObjectMapper().readTree(folder.resolve("first/report.json").toFile());
  }

  private static void append(String file, String rows) throws IOException {
    Files.writeString(folder.resolve(file), rows, StandardOpenOption.APPEND);
  }

  private static void writeInto(String name) throws IOException {
    Experiment experiment =
        new Experiment(
            DataSet.read(folder).topics(),
            Options.builder().build(),
            result -> result.withRank(1e-3 / result.texts().get(0).length()),
            2);
    Report report = new Report(experiment, Report.everyMethod(experiment), Methods.named("STC"));
    AtomicLong steps = new AtomicLong();
    report.write(folder.resolve(name), MARKUP, List.of(MARKUP), steps::incrementAndGet);
    assertThat(steps).hasValue(report.steps());
  }

  @Test
  void everyPartIsThere() {
    assertThat(page.select("h2").eachText())
        .containsExactly(
            "Scores",
            "Against STC",
            "ARI against k",
            "Content and links",
            "Rank or domain?",
            "Covering the senses",
            "Labels",
            "Topic by topic");
    assertThat(json.get("scores")).hasSize(18);
    assertThat(json.get("tests")).hasSize(17 * 4);
    assertThat(json.get("ari-by-k")).hasSize(11 * 19);
    assertThat(json.get("signals").findValuesAsText("method"))
        .contains("SenseRank, links alone", "SenseRank, without rank")
        .doesNotContain("SenseRank, without vectors");
    assertThat(page.select("main > details")).hasSize(3);
    assertThat(page.text()).doesNotContain("NaN");
  }

  @Test
  void thePageAndTheFilesAgree() throws IOException {
    // Of the labelled results, 2 of 4, 2 of 3 and 2 of 2 are in their topic's commonest sense.
    assertThat(page.expectFirst("tr:contains(AllInOne) td + td").text()).startsWith("0.722 ");
    assertThat(json.at("/scores/16/f1").asText()).startsWith("0.722");
    assertThat(Files.readString(folder.resolve("first/scores.csv"))).contains("AllInOne,0.722");
  }

  @Test
  void usersTextStaysText() throws IOException {
    assertThat(page.select("script, i, link, [src]")).isEmpty();
    assertThat(page.select("summary").text()).contains(MARKUP);
    assertThat(page.select("main a").eachAttr("href")).allMatch(url -> url.startsWith("http://"));
    assertThat(Files.readString(folder.resolve("first/clusters.csv")))
        .contains(",'=1+1,'@SUM(A1)", ",'-2,'+3");
  }

  @Test
  void theSameInputGivesTheSameFiles() throws IOException {
    writeInto("second");
    for (String file : List.of(Report.PAGE, "report.json")) {
      assertThat(folder.resolve("second/" + file))
          .hasSameBinaryContentAs(folder.resolve("first/" + file));
    }
  }
}
