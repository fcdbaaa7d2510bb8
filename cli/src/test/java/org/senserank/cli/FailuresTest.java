package org.senserank.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.util.concurrent.ExecutionException;
import org.junit.jupiter.api.Test;
import org.senserank.input.InputException;

class FailuresTest {
  private static String message(Throwable failure) {
    StringWriter err = new StringWriter();
    assertThat(Failures.report(failure, new PrintWriter(err))).isEqualTo(1);
    assertThat(err.toString()).hasLineCount(1);
    return err.toString().strip();
  }

  @Test
  void wrappedFailuresKeepTheirOwnMessage() {
    assertThat(message(new ExecutionException(new InputException("a.csv", 3, "bad \u001b[2J"))))
        .isEqualTo("senserank: a.csv, line 3: bad \uFFFD[2J");
    assertThat(message(new UncheckedIOException(new NoSuchFileException("a.csv"))))
        .isEqualTo("senserank: a.csv: no such file or folder");
  }

  @Test
  void runningOutOfMemorySaysHowToGetMore() {
    assertThat(message(new OutOfMemoryError())).contains("out of memory", "JAVA_OPTS=-Xmx");
    assertThat(message(new OutOfMemoryError("unable to create native thread")))
        .contains("native thread")
        .doesNotContain("-Xmx");
  }

  @Test
  void aFaultOfTheProgramIsOneLineToo() {
    assertThat(message(new IllegalStateException("oops"))).contains("internal error", "oops");
  }

  @Test
  void aMistypedCommandGetsASuggestion() {
    Run run = Run.senserank("clustr");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("senserank cluster", "senserank --help");
  }

  @Test
  void noArgumentsListTheCommands() {
    assertThat(Run.senserank().err()).contains("Commands:", "demo", "graph");
  }
}
