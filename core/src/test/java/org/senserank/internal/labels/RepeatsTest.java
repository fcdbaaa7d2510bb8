package org.senserank.internal.labels;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RepeatsTest {
  @ParameterizedTest
  @CsvSource({
    "rain forest, Rainforest, true",
    "spell checker, spell checking, true",
    "WAL, write-ahead log, true",
    "Python 2, Python 3, false",
    "car, card, false",
    "text editor, tag editor, false",
    "chocolate cake, chocolate chips, false"
  })
  void labelsThatAReaderTakesForOne(String first, String second, boolean same) {
    assertThat(Repeats.inSpelling(first, second)).isEqualTo(same);
    assertThat(Repeats.inSpelling(second, first)).isEqualTo(same);
  }
}
