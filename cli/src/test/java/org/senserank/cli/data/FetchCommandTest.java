package org.senserank.cli.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.senserank.cli.Run.senserank;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.senserank.cli.Run;

class FetchCommandTest {
  @Test
  void theLicenceComesBeforeTheDownload(@TempDir Path folder) {
    Run run = senserank("data", "fetch", "semeval2013", "--out", folder, "--from", "mirror");
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).containsSubsequence("CC BY-NC-SA 3.0", "mirror/: is not an http");
  }

  @Test
  void anUnknownNameIsRefused() {
    assertThat(senserank("data", "fetch", "other").err()).contains("choose semeval2013");
  }
}
