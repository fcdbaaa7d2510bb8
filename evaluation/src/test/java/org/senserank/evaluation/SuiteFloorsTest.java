package org.senserank.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.senserank.Options;
import org.senserank.evaluation.data.DataSetList;
import org.senserank.evaluation.data.DataSetSource;
import org.senserank.evaluation.methods.Methods;

/** On each tuning set, the defaults may not fall more than about 0.02 ARI under docs/quality.md. */
class SuiteFloorsTest {
  @ParameterizedTest
  @CsvSource({
    "semeval2013, 0.39",
    "ambient, 0.65",
    "wiki-topics, 0.345",
    "people, 0.625",
    "homonyms, 0.37",
    "newsgroups, 0.525",
    "questions, 0.555",
    "russian-senses, 0.16",
    "chinese-headlines, 0.30",
    "german-news, 0.49"
  })
  void tuningSet(String name, double floor) throws IOException {
    DataSetSource source =
        DataSetList.read(Path.of("tuning-sets.csv"), Fixtures.publicData("")).stream()
            .filter(each -> each.name().equals(name))
            .findFirst()
            .orElseThrow();
    assertThat(ari(source)).isGreaterThan(floor);
  }

  @Test
  void listsThatAreSampled() throws IOException {
    assertThat(ari(DataSetSource.of(Fixtures.publicData("suite/homonyms-long"))))
        .isGreaterThan(0.38);
  }

  @Test
  void theShippedSample() throws IOException {
    assertThat(ari(DataSetSource.of(Path.of("..", "sample")))).isGreaterThan(0.8);
  }

  private static double ari(DataSetSource source) throws IOException {
    Experiment experiment =
        LabelledSet.load(source, Options.builder().build(), 1, note -> {}).experiment();
    return experiment.run(Methods.named("SenseRank")).mean().ari();
  }
}
