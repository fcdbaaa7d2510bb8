package org.senserank.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
  private static final byte[] NEW = "new".getBytes(UTF_8);

  @TempDir Path folder;

  @Test
  void aFailedWriteNamesThePathAndLeavesOnlyTheOldFile() throws IOException {
    Path old = Files.writeString(folder.resolve("old"), "old");
    for (Path file : new Path[] {old, folder.resolve("a/b/fresh")}) {
      assertThatThrownBy(
              () ->
                  OutputFile.write(
                      file,
                      out -> {
                        out.write(new byte[100_000]);
                        throw new IOException("No space left on device");
                      }))
          .hasMessage(file + ": cannot be written: No space left on device");
    }
    assertThat(old).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("old");
  }

  @Test
  void removesWhatAKilledRunLeftButNotALiveRunsFile() throws IOException {
    Path file = folder.resolve("out");
    Files.createFile(folder.resolve("out." + UUID.randomUUID() + ".tmp"));
    Files.createFile(folder.resolve("out.mine.tmp"));

    OutputFile.write(
        file,
        out -> {
          OutputFile.write(file, new byte[1]);
          out.write(NEW);
          out.close();
        });

    assertThat(file).hasContent("new");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("out", "out.mine.tmp");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void keepsLinksAndPermissions() throws IOException {
    Path file = Files.createFile(folder.resolve("file"));
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));

    OutputFile.write(Files.createSymbolicLink(folder.resolve("link"), file), NEW);

    assertThat(file).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void makesFoldersOnlyWhenItWrites() {
    Path file = folder.resolve("a/b/out");
    OutputFile.checkWritable(file);
    assertThat(folder).isEmptyDirectory();

    OutputFile.write(file, NEW);
    assertThatThrownBy(() -> OutputFile.checkWritable(file.resolve("below")))
        .hasMessageEndingWith(file + " is not a folder");
  }
}
