package org.senserank.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class OutputTest {
  private final StringWriter text = new StringWriter();

  @Test
  void tablesAlignNumbersAndWideCharacters() {
    new Table("label", "score").row("東京", 0.5).row("a\nb\u001b", null).print(new PrintWriter(text));
    assertThat(text.toString().lines())
        .containsExactly("label   score", "東京   0.5000", "a b\uFFFD        -");
  }

  @Test
  void jsonEscapesControlsAndKeepsOtherText() {
    assertThat(Json.of(List.of("é\u001b\u009b\u202e"))).contains("é\\u001B\\u009b\\u202e");
  }

  @Test
  void aShortTaskShowsNoProgress() {
    try (Progress progress = new Progress(new PrintWriter(text), "Counting", 2)) {
      progress.stepBy(2);
    }
    assertThat(text.toString()).isEmpty();
  }
}
