package org.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueryWordsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "jaguar cars; jaguar cars",
        "title:(Jaguar OR puma)^2.5 AND NOT text_en:\"big cat\"~3; Jaguar puma big cat",
        "+jaguar -car && !dog || e-type; jaguar car dog e-type",
        "jag* year:[2000 TO *] price:{1 TO 5]; jag",
        "_query_:\"{!dismax qf=title v=$words}\" apple; apple",
        "star wars: the empire; star wars: the empire",
        "rock and roll; rock and roll",
        "*:* rock; rock",
        "标题:苹果; 苹果"
      })
  void keepsOnlyTheWords(String query, String words) {
    assertThat(QueryWords.withoutSyntax(query)).isEqualTo(words);
  }
}
