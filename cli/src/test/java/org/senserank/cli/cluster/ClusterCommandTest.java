package org.senserank.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.senserank.cli.Run.senserank;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.senserank.cli.Run;

class ClusterCommandTest {
  private Path file;

  @BeforeEach
  void writeTwoSenses(@TempDir Path folder) throws IOException {
    file =
        Files.writeString(
            folder.resolve("hits.csv"),
            """
            title,snippet
            Jaguar &amp; its engine,A luxury saloon with a diesel engine
            Jaguar habitat,The rainforest predator hunts its prey
            Used Jaguar,Luxury saloon with a rebuilt engine
            Jaguar cubs,A predator of the rainforest and its prey
            Jaguar dealer,Diesel engine or petrol in a luxury saloon
            Wild jaguar,Prey and habitat of a rainforest predator
            """);
  }

  @Test
  void jsonListsEachSenseByPosition() {
    JsonNode clusters =
        senserank("cluster", file, "-q", "jaguar", "--format", "json").json().get("clusters");
    List<String> docs = new ArrayList<>();
    clusters.forEach(cluster -> docs.add(cluster.get("docs").toString().replace("\"", "")));
    assertThat(docs).containsExactlyInAnyOrder("[1,3,5]", "[2,4,6]");
  }

  @Test
  void theTableHasARowForEachResult() {
    assertThat(senserank("cluster", file).out()).hasLineCount(7).contains("Jaguar & its engine");
  }

  @Test
  void aRowWithNoTextIsAmongTheOtherTopics() throws IOException {
    Files.writeString(file, "id,title\nTotal,\na,luxury car\nb,luxury car\nc,big cat\nd,big cat\n");
    JsonNode clusters = senserank("cluster", file, "--format", "json").json().get("clusters");
    assertThat(clusters.findValues("docs").toString().replace("\"", ""))
        .contains("[a,b]", "[c,d]")
        .endsWith("[Total]]");
  }

  @ParameterizedTest
  @CsvSource({
    "--algorithm=magic, choose from SenseRank",
    "--algorithm=prsc, PRSC needs link ranks",
    "--language=Klingon, unknown language Klingon",
    "--clusters=-1, clusters must be from 1 to 100",
    "--weight=terms=-1, weight of terms must be",
    "--url-field=address, no field is named address",
    "--ranks=missing.ranks, missing.ranks"
  })
  void aWrongFlagGetsOneLine(String flag, String message) {
    Run run = senserank("cluster", file, flag);
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).hasLineCount(1).contains(message);
    assertThat(run.out()).isEmpty();
  }
}
