package org.senserank.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaApiExampleTest {
  @Test
  void theExampleInTheDocsCompilesAndFindsBothSenses(@TempDir Path folder) throws Exception {
    String example = Files.readString(Path.of("../docs/java-api.md")).split("```(java)?\n", -1)[1];
    String[] importsAndBody = example.split("\n\n", 2);
    Path source =
        Files.writeString(
            folder.resolve("Example.java"),
            importsAndBody[0]
                + "class Example { public static void main(String[] args) {"
                + importsAndBody[1]
                + "}}");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder command = new ProcessBuilder(java, source.toString()).redirectErrorStream(true);
    command.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    Process process = command.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);

    assertThat(process.waitFor()).as(output).isZero();
    assertThat(output).containsPattern("\\w \\[0, 2]").containsPattern("\\w \\[1, 3]");
  }
}
