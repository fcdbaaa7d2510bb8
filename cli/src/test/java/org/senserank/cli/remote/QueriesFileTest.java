package org.senserank.cli.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueriesFileTest {
  @TempDir private Path folder;

  private List<String> read(String text) throws IOException {
    return QueriesFile.read(Files.writeString(folder.resolve("queries.txt"), text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "big cat\ncrane\n",
        "\uFEFFbig  cat \r\n\r\ncrane\r\nbig cat",
        "Query\nbig cat\ncrane\n",
        "Searches in May\n\ncount,Search term\n7,big cat\n3,crane\n,\n",
        "query;count\n\"big cat\";7\ncrane;3\n",
        "ID\tdescription\n1\tbig cat\n2\tcrane\n"
      })
  void listsAndTablesGiveTheSameQueries(String text) throws IOException {
    assertThat(read(text)).containsExactly("big cat", "crane");
  }

  @Test
  void aListKeepsItsPunctuationAndItsWords() throws IOException {
    List<String> queries =
        List.of("\"big cat\"", "paris, texas", "20,000 leagues", "top 1,000", "query", "crane");
    assertThat(read(String.join("\n", queries))).isEqualTo(queries);
  }

  @Test
  void whatIsUnclearIsRefused() {
    assertThatThrownBy(() -> read("crane\t7\n")).hasMessageContaining("line 1: has several");
    assertThatThrownBy(() -> read("word,hits\ncrane,7\n")).hasMessageContaining("line 2: has");
    assertThatThrownBy(() -> read("\n \n")).hasMessageContaining("has no queries");
  }
}
