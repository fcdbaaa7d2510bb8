package org.senserank.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.senserank.Options;
import org.senserank.evaluation.data.DataSetSource;
import org.senserank.evaluation.methods.Methods;
import org.senserank.text.Language;

/** The default view may not fall more than about 0.02 under docs/quality.md on any tuning set. */
class BrowseFloorsTest {
  @ParameterizedTest
  @CsvSource({
    "se-cooking, en, 0.37",
    "se-crypto, en, 0.35",
    "pubmed, en, 0.52",
    "vis-papers, en, 0.21",
    "talks, en, 0.27",
    "ru-news-ng, ru, 0.31",
    "phones, en, 0.18",
    "banking, en, 0.21",
    "inspec, en, 0.37"
  })
  void tagScore(String name, String language, double floor) throws IOException {
    Options options = Options.builder().language(Language.named(language).orElseThrow()).build();
    assertThat(browse("tagged/" + name + ".jsonl.gz", "all", options).tagScore())
        .isGreaterThan(floor);
  }

  @ParameterizedTest
  @CsvSource({"semeval2013, odd, 0.39", "ambient, all, 0.61"})
  void ari(String name, String topics, double floor) throws IOException {
    assertThat(browse(name, topics, Options.builder().build()).mean().ari()).isGreaterThan(floor);
  }

  private static Outcome browse(String path, String topics, Options options) throws IOException {
    DataSetSource source =
        DataSetSource.of(Fixtures.publicData(path)).orElse(topics, null, null, null);
    return LabelledSet.load(source, options, 1, note -> {}).experiment().run(Methods.BROWSE);
  }
}
