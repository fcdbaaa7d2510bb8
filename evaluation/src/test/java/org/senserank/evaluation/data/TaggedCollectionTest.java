package org.senserank.evaluation.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.senserank.SearchResult;
import org.senserank.TermStatistics;
import org.senserank.input.InputException;

class TaggedCollectionTest {
  private static final String DOCUMENTS =
      """
      {"id": 1.10, "title": "Lemon cake", "text": "Zest a lemon", "tags": ["lemon", "citrus"]}
      {"ID": "b", "Title": ["Rye bread"], "tags": "rye", "year": 2020}

      {"id": "c", "title": null, "text": "Lemon curd", "tags": null}
      """;

  @TempDir Path folder;

  @Test
  void queriesAreNumberedAndKeepTheirOrder() throws IOException {
    DataSet data = read(DOCUMENTS, "query\tid\nrye\tb\nsour cake\tb\nSour Cake\t1.10\n");

    assertThat(data.name()).isEqualTo("shop");
    assertThat(data.topics())
        .map(topic -> topic.id() + " " + topic.query())
        .containsExactly("1 rye", "2 sour cake");
    Topic cake = data.topics().get(1);
    assertThat(cake.tags()).containsExactly(List.of("rye"), List.of("lemon", "citrus"));
    assertThat(cake.results())
        .containsExactly(
            SearchResult.of("b", "Rye bread", ""),
            SearchResult.of("1.10", "Lemon cake", "Zest a lemon"));
    assertThat(data.collection().get(2).toSearchResult().titleIndex())
        .isEqualTo(SearchResult.NO_TITLE);
  }

  @Test
  void wordsAreCountedInEveryDocumentButNotInTags() throws IOException {
    TermStatistics.Counts counts =
        CollectionStatistics.of(read(DOCUMENTS, "rye\tb\n")).count(List.of("lemon", "citrus"));

    assertThat(counts.documents()).isEqualTo(3);
    assertThat(counts.frequencies()).containsExactly(2, 0);
    assertThat(counts.titleFrequencies()).containsExactly(1, 0);
  }

  @Test
  void aLongTextIsCutAtAWordButCountedWhole() throws IOException {
    String document =
        "{\"id\":\"a\",\"title\":\"Cake\",\"text\":\"" + "flour ".repeat(5000) + "icing\"}";
    DataSet data = read(document, "cake\ta\n");

    assertThat(data.topics().get(0).results().get(0).texts())
        .containsExactly("Cake", "flour ".repeat(3332).strip());
    assertThat(CollectionStatistics.of(data).count(List.of("icing")).frequencies())
        .containsExactly(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{\"title\":\"Pie\"} | rye\\tb | shop.jsonl, line 5: the document has no id",
        "{\"id\":\"b\"} | rye\\tb | line 5: the id b was already used",
        "{\"id\":\"d\",\"tags\":[{}]} | rye\\tb | line 5: expected an object whose id",
        "null | rye\\tb | line 5: expected an object",
        "{\"id\":\"d\",} | rye\\tb | line 5: not valid JSON",
        "'' | rye\\tz | shop.hits.tsv, line 1: the collection has no document with the id 'z'",
        "'' | rye\\tb\\nrye\\tb | line 2: the id b is already a hit of rye",
        "'' | query\\tid | has no rows"
      })
  void aFaultIsNamedWithItsLine(String document, String hits, String message) {
    assertThatThrownBy(() -> read(DOCUMENTS + document, hits.translateEscapes()))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  private DataSet read(String documents, String hits) throws IOException {
    Files.writeString(folder.resolve("shop.hits.tsv"), hits);
    return TaggedCollection.read(Files.writeString(folder.resolve("shop.jsonl"), documents), true);
  }
}
