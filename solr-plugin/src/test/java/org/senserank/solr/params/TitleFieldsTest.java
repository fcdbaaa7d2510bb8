package org.senserank.solr.params;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TitleFieldsTest {
  @ParameterizedTest
  @CsvSource({
    "body Title_t, Title_t",
    "name title, title",
    "body subject, subject",
    "text_en title_en text_de title_de, title_en title_de",
    "lead subtitle namesake, lead",
    "title, ''"
  })
  void findsTheTitlesByName(String fields, String titles) {
    assertThat(String.join(" ", TitleFields.among(List.of(fields.split(" ", -1)))))
        .isEqualTo(titles);
  }
}
