package org.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredDocumentsTest {
  @TempDir Path home;

  /** As after a reload, when the new core merges away what the old one's searcher still reads. */
  @Test
  void readsASegmentWhoseFilesAreGone() throws Exception {
    try (EmbeddedCore core =
        new EmbeddedCore(home, Path.of("../config/senserank/conf"), file -> file)) {
      core.index(Samples.plainJaguars());
      try (Stream<Path> files = Files.list(home.resolve("core/data/index"))) {
        List<Path> descriptions = files.filter(file -> file.toString().endsWith(".si")).toList();
        assertThat(descriptions).isNotEmpty();
        for (Path description : descriptions) {
          Files.delete(description);
        }
      }

      assertThat(core.send("q=jaguar", "rows=50", "clustering=true").clustered())
          .hasSize(Samples.JAGUARS);
    }
  }
}
