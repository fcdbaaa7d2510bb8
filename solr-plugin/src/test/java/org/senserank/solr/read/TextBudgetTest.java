package org.senserank.solr.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TextBudgetTest {
  @Test
  void aLongBodyLeavesALaterTitleWhole() {
    assertThat(TextBudget.cut(List.of("word ".repeat(100), "A title"), 50))
        .containsExactly("word ".repeat(8).strip(), "A title");
  }

  @Test
  void neverEndsInHalfACharacter() {
    assertThat(TextBudget.cut("a\uD83D\uDC06", 2)).isEqualTo("a");
  }

  @Property(seed = "1", tries = 200)
  void keepsStartsOfValuesWithinTheBudget(
      @ForAll List<String> values, @ForAll @IntRange(min = 10, max = 2000) int budget) {
    List<String> kept = TextBudget.cut(values, budget);
    assertThat(String.join("", kept)).hasSizeLessThanOrEqualTo(budget);
    for (int i = 0; i < kept.size(); i++) {
      assertThat(values.get(i)).startsWith(kept.get(i));
    }
  }
}
