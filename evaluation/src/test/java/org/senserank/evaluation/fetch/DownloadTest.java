package org.senserank.evaluation.fetch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.MockWebServer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.senserank.evaluation.Fixtures;
import org.senserank.evaluation.data.DataSet;
import org.senserank.evaluation.fetch.PublicDataSet.PinnedFile;

class DownloadTest {
  private static final PinnedFile ABC =
      new PinnedFile(
          "a.txt", 3, "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");

  @TempDir Path folder;
  @AutoClose private final MockWebServer server = new MockWebServer();
  private final PublicDataSet data =
      new PublicDataSet("a", "", server.url("/set").uri(), List.of(ABC));

  @Test
  void aFileIsFetchedOnce() throws IOException, InterruptedException {
    server.enqueue(new MockResponse().setBody("abc"));
    assertThat(Download.into(folder, data)).containsExactly("a.txt");
    assertThat(folder.resolve("a.txt")).hasContent("abc");
    assertThat(Download.into(folder, data)).isEmpty();
    assertThat(server.getRequestCount()).isOne();
    assertThat(server.takeRequest().getPath()).isEqualTo("/set/a.txt");
  }

  @Test
  void aWrongOrMissingFileLeavesNothing() {
    server.enqueue(new MockResponse().setResponseCode(404));
    assertThatThrownBy(() -> Download.into(folder, data)).hasMessageContaining("HTTP 404");
    for (String body : List.of("abd", "ab", "abcd")) {
      server.enqueue(new MockResponse().setBody(body));
      assertThatThrownBy(() -> Download.into(folder, data)).hasMessageContaining("checksum");
    }
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aUsersOwnFileIsKept() throws IOException {
    Path mine = Files.writeString(folder.resolve("a.txt"), "own");
    assertThatThrownBy(() -> Download.into(folder, data)).hasMessageContaining("differs");
    assertThat(mine).hasContent("own");
  }

  @Test
  void semEvalsChecksumsAreThoseOfThePublishedFiles() throws IOException {
    PublicDataSet semEval = PublicDataSet.ALL.get(0).from(server.url("/").uri());
    for (PinnedFile file : semEval.files()) {
      Path copy = Fixtures.publicData("semeval2013/" + file.name());
      server.enqueue(new MockResponse().setBody(Files.readString(copy)));
    }
    Download.into(folder, semEval);
    assertThat(DataSet.read(folder).hits()).hasSize(6400);
  }
}
