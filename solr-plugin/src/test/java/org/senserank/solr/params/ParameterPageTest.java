package org.senserank.solr.params;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.senserank.Signal;

class ParameterPageTest {
  @Test
  void theReferencePageListsEveryParameterAsDeclared() throws IOException {
    List<String> expected = new ArrayList<>();
    for (Parameter parameter : Parameter.values()) {
      String scope = parameter.scope.name().toLowerCase(Locale.ROOT);
      expected.add(
          row(
              parameter.key,
              scope,
              parameter.values.allowed(),
              parameter.defaultValue == null ? "" : "`" + parameter.defaultValue + "`",
              parameter.description));
    }
    for (Signal signal : Signal.values()) {
      expected.add(
          row(
              Parameter.WEIGHT_PREFIX + signal.key(),
              "`" + signal.defaultWeight() + "`",
              signal.description()));
    }
    List<String> rows =
        Files.readAllLines(Path.of("../docs/parameters.md")).stream()
            .filter(line -> line.startsWith("| `clustering."))
            .toList();
    assertThat(rows)
        .withFailMessage(
            "The rows of docs/parameters.md should be:%n%s", String.join("\n", expected))
        .isEqualTo(expected);
  }

  private static String row(String key, String... cells) {
    return "| `" + key + "` | " + String.join(" | ", cells) + " |";
  }
}
