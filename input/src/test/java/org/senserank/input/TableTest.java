package org.senserank.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
  private static final String CLEAN = "id\ttitle\ttext\n1.10\tCafé, \"Noir\"\ta; b\n2\ttitle\t\n";
  private static final List<List<String>> CELLS =
      List.of(List.of("1.10", "Café, \"Noir\"", "a; b"), List.of("2", "title", ""));

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        CLEAN,
        "```tsv\n" + CLEAN + "```\n",
        "Here it is:\n\n```\n" + CLEAN + "```\n\n",
        CLEAN + "\nTotal\t\t2\n",
        CLEAN + "Grand total:\n",
        "\uFEFFID\tTitle\tTEXT\r\n\r\n1.10\tCafé, \"Noir\"\ta; b\r\n\t\t\r\n2\ttitle\t",
        "id\ttitle\ttext\r1.10\t\"Café, \"\"Noir\"\"\"\ta; b\r2\t\"title\"\t\"\"\r",
        "Export of title, by id\n\nid,title,text\n1.10, \"Café, \"\"Noir\"\"\",a; b\n2,title,\n",
        "Results;;\n\"id\";title;text\n1.10;\"Café, \"\"Noir\"\"\";\"a; b\"\n;;\n2;title;\n",
        "1.10\tCafé, \"Noir\"\ta; b\n2\ttitle\t\n"
      })
  void readsTheSameHoweverItWasSaved(String text) throws IOException {
    assertThat(cells(text)).isEqualTo(CELLS);
  }

  @Test
  void aTotalThatIsNotLastOrHasTextIsData() throws IOException {
    assertThat(cells("id\ttitle\ttext\nTotal\t\t1\n\tTotal\tAn oil company\n")).hasSize(2);
  }

  @Test
  void textAfterAFenceIsRefused() {
    assertThatThrownBy(() -> cells("```\n" + CLEAN + "```\nWell\tthat\tis all\n"))
        .hasMessageContaining("line 6: text follows a Markdown fence");
  }

  @Test
  void aBinaryFormatIsNamedWithAWayOut() {
    assertThatThrownBy(() -> cells("PK\3\4\24\0")).hasMessageContainingAll("Excel", "CSV UTF-8");
    assertThatThrownBy(() -> read(gzip("PAR1\25\4"))).hasMessageContaining("Parquet");
  }

  @Test
  void readsUtf16AndGzipOfSeveralMembers() throws IOException {
    assertThat(read(CLEAN.getBytes(UTF_16))).map(Row::cells).isEqualTo(CELLS);
    assertThat(read(gzip(CLEAN.substring(0, 20), CLEAN.substring(20))))
        .map(Row::cells)
        .isEqualTo(CELLS);
  }

  @Test
  void bareQuotesInTabbedTextJoinNeitherCellsNorRows() throws IOException {
    assertThat(cells("id\ttitle\ttext\n1\t\"a\tb\"\n2\tc\t\"d\n3\te\tf\"\n4\t\"g\" h\ti\n"))
        .containsExactly(
            List.of("1", "\"a", "b\""),
            List.of("2", "c", "\"d"),
            List.of("3", "e", "f\""),
            List.of("4", "\"g\" h", "i"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\t", ",", ";"})
  void quotedCellsSpanLines(String separator) throws IOException {
    String text = "id|title|text\n1|\"a|b\"|c\n2|d|\"e\n\nf\"\n3|g|h\n".replace("|", separator);
    List<Row> rows = read(text.getBytes(UTF_8));
    assertThat(rows).map(Row::line).containsExactly(2L, 3L, 6L);
    assertThat(rows.get(0).get(1)).isEqualTo("a" + separator + "b");
    assertThat(rows.get(1).get(2)).isEqualTo("e\n\nf");
  }

  @Test
  void faultsNameTheirLine() throws IOException {
    assertThatThrownBy(() -> cells("id,title,text\n\n1,a\n"))
        .hasMessageEndingWith("line 3: expected 3 columns, found 2");
    assertThatThrownBy(() -> cells("id,title,text\n1,a,b,c\n"))
        .hasMessageEndingWith("line 2: has 4 columns, but the header has 3");
    assertThatThrownBy(() -> cells("id,title,text\n1,a,\"b\n2,c,d\n"))
        .hasMessageContaining("line 2: a quoted cell is not closed");
    assertThatThrownBy(() -> read(CLEAN.getBytes(ISO_8859_1)))
        .hasMessageContaining("line 2: is not UTF-8 text");
    byte[] cut = Arrays.copyOf(gzip(CLEAN), 25);
    assertThatThrownBy(() -> read(cut)).isInstanceOf(InputException.class);
    assertThatThrownBy(() -> TextInput.open(folder.resolve("gone")))
        .hasMessageEndingWith("gone: no such file");
  }

  @Test
  void findsColumnsByAnyOfTheirNames() throws IOException {
    Path file = Files.writeString(folder.resolve("t"), "#Page_Rank\tHost\n");
    try (Table table = Table.open(file, 2, List.of("pagerank", "host"))) {
      assertThat(table.require("domain", "host")).isEqualTo(1);
      assertThat(table.column("pagerank")).isZero();
      assertThatThrownBy(() -> table.require("url")).hasMessageContaining("no column is named url");
    }
  }

  @Test
  void aShortHeaderIsStillTheHeader() throws IOException {
    Path file = Files.writeString(folder.resolve("t"), "id\ttitle\n1\tthree more words\n");
    try (Table table = Table.open(file, 3, List.of("id", "title", "text"))) {
      assertThatThrownBy(() -> table.columnOr(2, "text"))
          .hasMessageContaining("line 1: no column is named text");
    }
  }

  @Test
  void refusesTextPastItsLimit() throws IOException {
    Path file = Files.writeString(folder.resolve("t"), "12345");
    assertThat(TextInput.read(file, 5)).isEqualTo("12345");
    assertThatThrownBy(() -> TextInput.read(file, 4)).hasMessageContaining("more than 4");
  }

  private List<List<String>> cells(String text) throws IOException {
    return read(text.getBytes(UTF_8)).stream().map(Row::cells).toList();
  }

  private List<Row> read(byte[] bytes) throws IOException {
    List<Row> rows = new ArrayList<>();
    Path file = Files.write(folder.resolve("t"), bytes);
    try (Table table = Table.open(file, 3, List.of("id", "title", "text"))) {
      table.forEach(rows::add);
    }
    return rows;
  }

  private static byte[] gzip(String... members) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (String member : members) {
      try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
        out.write(member.getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }
}
