package org.senserank.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs bin/senserank through a link, in a made-up checkout with stand-ins for Java and Maven. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  @TempDir Path folder;
  private Path source;

  @BeforeEach
  void layOutACheckout() throws IOException {
    Path checkout = folder.resolve("my checkout");
    source = Files.createDirectories(checkout.resolve("core/src/main"));
    Files.createFile(checkout.resolve("pom.xml"));
    Path launcher = Files.createDirectory(checkout.resolve("bin")).resolve("senserank");
    Files.copy(Path.of("../bin/senserank"), launcher, COPY_ATTRIBUTES);
    Files.createSymbolicLink(folder.resolve("link"), folder.relativize(launcher));
    standIn("mvn", "echo Maven ran; mkdir -p cli/target; touch cli/target/senserank-cli.jar");
    java("17.0.2");
  }

  private void java(String version) throws IOException {
    standIn(
        "java",
        "[ \"$2\" = -version ] && echo 'openjdk version \""
            + version
            + "\"' >&2 || printf '<%s>' \"$@\"");
  }

  private void standIn(String name, String script) throws IOException {
    Path file = Files.createDirectories(folder.resolve("tools/bin")).resolve(name);
    Files.writeString(file, "#!/bin/sh\n" + script + "\n");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
  }

  private Run launch() throws IOException, InterruptedException {
    ProcessBuilder command =
        new ProcessBuilder(folder.resolve("link").toString(), "graph", "a b", "*");
    command.environment().put("JAVA_HOME", folder.resolve("tools").toString());
    command.environment().put("PATH", folder.resolve("tools/bin") + ":" + System.getenv("PATH"));
    Process process = command.start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), out, err);
  }

  @Test
  void buildsOnFirstUseAndAfterAChangeOnly() throws Exception {
    Run first = launch();
    assertThat(first.err()).contains("Maven ran");
    assertThat(first.out())
        .doesNotContain("Maven")
        .endsWith("my checkout/cli/target/senserank-cli.jar><graph><a b><*>");
    assertThat(launch().err()).isEmpty();
    Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(60)));
    assertThat(launch().err()).contains("Maven ran");
  }

  @Test
  void aFailedBuildRunsNothing() throws Exception {
    standIn("mvn", "exit 1");
    Run run = launch();
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).contains("the build failed");
    assertThat(run.out()).isEmpty();
  }

  @Test
  void aJavaThatCannotStartGivesItsOwnCause() throws Exception {
    standIn("java", "echo 'Error occurred'; echo 'Could not reserve enough space'; exit 1");
    Run run = launch();
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).hasLineCount(1).contains("cannot start", "Could not reserve enough");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.8.0_402", "11.0.22", "16-ea"})
  void anOldJavaGetsOneLine(String version) throws Exception {
    java(version);
    Run run = launch();
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).hasLineCount(1).contains("needs Java 17 or later", version);
  }
}
