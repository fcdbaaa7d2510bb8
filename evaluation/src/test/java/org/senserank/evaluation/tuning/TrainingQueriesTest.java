package org.senserank.evaluation.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.senserank.Tuner.Verdicts.keyOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.senserank.Options;
import org.senserank.Tuner;
import org.senserank.evaluation.LabelledSet;
import org.senserank.evaluation.data.DataSetList;
import org.senserank.evaluation.data.DataSetSource;

class TrainingQueriesTest {
  private static final List<String> KINDS = List.of("lemon", "carrot", "almond");

  @TempDir Path folder;
  private final List<String> notes = new ArrayList<>();

  @BeforeEach
  void writeCollection() throws IOException {
    StringBuilder documents = new StringBuilder();
    StringBuilder hits = new StringBuilder();
    Map.of("cake", 60, "tart", 48, "soup", 45, "pie", 54, "stew", 30)
        .forEach(
            (dish, count) -> {
              for (int n = 0; n < count; n++) {
                String kind = KINDS.get(n % KINDS.size());
                documents.append(
                    String.format(
                        Locale.ROOT,
                        "{\"id\":\"%s%d\",\"title\":\"%s\",\"tags\":[\"%1$s\",\"%s\"]}\n",
                        dish,
                        n,
                        dish,
                        kind));
                hits.append(dish.equals("cake") ? "cake\tcake" + n + "\n" : "");
              }
            });
    Files.writeString(folder.resolve("menu.jsonl"), documents);
    Files.writeString(folder.resolve("menu.hits.tsv"), hits);
  }

  @Test
  void searchesAreTheCommonestNewWordsWithEnoughHits() throws IOException {
    assertThat(examples("", 1)).map(example -> example.options().query()).containsExactly("tart");
    assertThat(notes).isEmpty();

    List<Tuner.Example> all = examples("", 9);
    assertThat(all).map(example -> example.options().query()).containsExactly("tart", "soup");
    assertThat(all.get(1).tags()).hasSize(45).contains(List.of("soup", "lemon"));
    assertThat(notes).containsExactly("menu: its tags give only 2 of 9 further searches");
  }

  @Test
  void verdictsOfTheSetsOwnRowsAddUpByQuery() throws IOException {
    writeVerdicts(
        """
        menu\tstew\ttopic\tLemon | carrot\tbowl
        other\tstew\ttopic\tbowl\t
        menu\tstew\tname\t\tlemon
        menu\tstew\ttopic\talmond\u00a0stew
        menu\tsushi\ttopic\trice\t
        """);

    assertThat(examples("verdicts.tsv", 0))
        .singleElement()
        .satisfies(
            stew -> {
              assertThat(stew.set()).isEqualTo("menu");
              assertThat(stew.results()).hasSize(30);
              assertThat(stew.tags()).isEmpty();
              assertThat(stew.verdicts())
                  .isEqualTo(
                      new Tuner.Verdicts(
                          Map.of(
                              keyOf("lemon"),
                              true,
                              keyOf("carrot"),
                              true,
                              keyOf("almond stew"),
                              true,
                              keyOf("bowl"),
                              false),
                          Map.of(keyOf("lemon"), false)));
            });
    assertThat(notes).singleElement().asString().contains("'sushi' are left out");
  }

  @ParameterizedTest
  @CsvSource({
    "menu\\tstew\\tlabel\\ta\\tb, line 2: the kind must be topic or name",
    "menu\\tstew\\ttopic\\ta|b\\tb, line 2: 'b' is both fit and unfit"
  })
  void aWrongVerdictIsNamedWithItsLine(String row, String message) throws IOException {
    writeVerdicts(row.translateEscapes());

    assertThatThrownBy(() -> examples("verdicts.tsv", 0)).hasMessageContaining(message);
  }

  private void writeVerdicts(String rows) throws IOException {
    Files.createDirectories(folder.resolve("lists"));
    Files.writeString(
        folder.resolve("lists/verdicts.tsv"), "collection\tquery\tkind\tfit\tunfit\n" + rows);
  }

  private List<Tuner.Example> examples(String verdicts, int searches) throws IOException {
    Path list = Files.createDirectories(folder.resolve("lists")).resolve("sets.csv");
    Files.writeString(
        list, "folder,verdicts,searches\nmenu.jsonl," + verdicts + "," + searches + ".0");
    DataSetSource source = DataSetList.read(list, folder).get(0);
    return TrainingQueries.of(
        LabelledSet.load(source, Options.builder().build(), 1, notes::add), notes::add);
  }
}
