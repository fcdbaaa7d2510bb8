package org.senserank.evaluation.data;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.senserank.evaluation.Fixtures;
import org.senserank.evaluation.metrics.Scores;
import org.senserank.input.InputException;

/** A damaged file is either read into something sound or refused by name. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ReaderFuzzTest {
  private static final int TRIES = 400;

  /** One character a byte, so that they can also spell gzip's signature and byte order marks. */
  private static final List<String> DEBRIS =
      List.of(
          "\t",
          ",",
          ";",
          " ",
          "\n",
          "\r",
          "\"",
          "\"\"",
          ".",
          "1",
          "-",
          "e99",
          "id",
          "\0",
          "\u001f\u008b",
          "\u00ff\u00fe",
          "\u00ef\u00bb\u00bf",
          "9".repeat(30));

  @TempDir Path folder;
  private DataSet data;

  @BeforeEach
  void read() throws IOException {
    data = DataSet.read(Fixtures.writeSmall(folder));
  }

  @ParameterizedTest
  @ValueSource(strings = {"topics.txt", "subTopics.txt", "results.txt", "STRel.txt"})
  void dataSets(String name) throws IOException {
    fuzz(
        name,
        Fixtures.SMALL.get(name),
        file -> {
          for (Topic topic : DataSet.read(folder).topics()) {
            assertSound(topic, Grouping.byKey(topic.hits().size(), topic::senseOf));
          }
        });
  }

  @ParameterizedTest
  @ValueSource(strings = {"\t", ",", " "})
  void runFiles(String separator) throws IOException {
    fuzz(
        "run",
        Fixtures.SMALL.get("STRel.txt").replace("\t", separator),
        file -> {
          RunFile run = RunFile.read(file, data, note -> {});
          data.topics().forEach(topic -> assertSound(topic, run.grouping(topic)));
        });
  }

  @Test
  void vectors() throws IOException {
    fuzz(
        "vectors",
        "1.1\t0.5 -1.25 3\n1.2\t1 2 3\n2.1\t0 0 1e-3\n",
        file ->
            assertThat(VectorsFile.read(file, data).values().stream().map(v -> v.length).distinct())
                .hasSize(1));
  }

  @Test
  void links() throws IOException {
    fuzz(
        "links",
        "from,to\nhttp://fish.example/a,http://zoo.example/a\n",
        file -> assertThat(LinksFile.read(file, data)).hasSameSizeAs(data.hits()));
  }

  private static void assertSound(Topic topic, Grouping grouping) {
    assertThat(grouping.parts().stream().flatMap(List::stream).sorted())
        .isEqualTo(IntStream.range(0, topic.hits().size()).boxed().toList());
    assertThat(Scores.of(topic, grouping).ari()).isBetween(-1.0, 1.0);
  }

  private void fuzz(String name, String clean, Consumer<Path> reader) throws IOException {
    Random random = new Random(clean.hashCode());
    int refused = 0;
    for (int i = 0; i < TRIES; i++) {
      Path file = Files.writeString(folder.resolve(name), damage(clean, random), ISO_8859_1);
      try {
        reader.accept(file);
      } catch (InputException e) {
        assertThat(e.getMessage()).startsWith(folder.toString()).doesNotContain("null");
        refused++;
      }
    }
    assertThat(refused).as("damage that is refused").isStrictlyBetween(0, TRIES);
  }

  private static String damage(String clean, Random random) {
    StringBuilder text = new StringBuilder(clean);
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      int from = random.nextInt(8) == 0 ? 0 : random.nextInt(text.length() + 1);
      int to = Math.min(text.length(), from + random.nextInt(12));
      switch (random.nextInt(6)) {
        case 0 -> text.delete(from, to);
        case 1 -> text.setLength(from);
        case 2 -> text.insert(from, text.substring(from, to));
        case 3 -> text.insert(from, (char) random.nextInt(256));
        default -> text.insert(from, DEBRIS.get(random.nextInt(DEBRIS.size())));
      }
    }
    return text.toString();
  }
}
