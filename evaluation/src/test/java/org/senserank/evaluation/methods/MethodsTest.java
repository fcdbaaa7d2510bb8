package org.senserank.evaluation.methods;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.senserank.Options;
import org.senserank.SearchResult;
import org.senserank.evaluation.data.Grouping;

class MethodsTest {
  /** Cats at even places and cars at odd ones; four results a domain, and two of unknown rank. */
  private static final List<SearchResult> RESULTS =
      IntStream.range(0, 26)
          .mapToObj(
              i ->
                  SearchResult.of(
                          "1." + i,
                          i % 2 == 0 ? "Spotted jungle cat prey" : "Luxury car engine dealer")
                      .withUrl("http://site" + i / 4 + ".example/" + i)
                      .withRank(i < 24 ? Math.scalb(1.0, -1 - i / 4) : Double.NaN))
          .toList();

  static List<String> names() {
    return Methods.all().stream().map(Method::name).toList();
  }

  @ParameterizedTest
  @MethodSource("names")
  void everyMethodPlacesEachResultOnceAndRepeatsItself(String name) {
    List<SearchResult> blank = List.of(SearchResult.of("a", "", ""), SearchResult.of("b", "", ""));
    for (List<SearchResult> results : List.of(RESULTS, blank)) {
      Grouping grouping = run(Methods.named(name), results, 3);
      assertThat(grouping.parts().stream().flatMap(List::stream).sorted())
          .isEqualTo(IntStream.range(0, results.size()).boxed().toList());
      assertThat(run(Methods.named(name), results, 3)).isEqualTo(grouping);
    }
  }

  @Test
  void ldaFindsTwoPlainSenses() {
    assertThat(run(Methods.named("lda-2"), RESULTS, 0))
        .isEqualTo(Grouping.byKey(RESULTS.size(), hit -> hit % 2));
  }

  @Test
  void randomPartsAreEqualAndFollowTheSeed() {
    Method method = Methods.named("random-equal-4");
    assertThat(method.name()).isEqualTo("RandomEqual-4");
    assertThat(run(method, RESULTS, 0).parts())
        .map(List::size)
        .containsExactlyInAnyOrder(7, 7, 6, 6);
    assertThat(run(method, RESULTS, 0)).isNotEqualTo(run(method, RESULTS, 1));
  }

  @Test
  void theControlMovesRanksButKeepsDomainsWhole() {
    List<Double> ranks = new ArrayList<>();
    Method spy =
        new Method(
            "spy",
            (results, options) -> {
              results.forEach(result -> ranks.add(result.rank()));
              return Grouping.byKey(results.size(), hit -> results.get(hit).rank());
            });
    assertThat(run(RankShuffle.KNOWN_DOMAINS.before(spy), RESULTS, 0))
        .isEqualTo(run(Methods.named("SameDomain"), RESULTS, 0));
    List<Double> original = RESULTS.stream().map(SearchResult::rank).toList();
    assertThat(ranks).isNotEqualTo(original).containsExactlyInAnyOrderElementsOf(original);
    assertThat(ranks.get(25)).isNaN();
  }

  @Test
  void aWrongNameIsRefused() {
    assertThatThrownBy(() -> Methods.named("Lingua")).hasMessageContaining("choose SenseRank");
    assertThatThrownBy(() -> Methods.named("PRSC-0")).hasMessageContaining("from 1 to 100");
    assertThatThrownBy(() -> Methods.named("AllInOne-3")).hasMessageContaining("takes no number");
  }

  private static Grouping run(Method method, List<SearchResult> results, long seed) {
    return method
        .clusterer()
        .cluster(results, Options.builder().query("jaguar").seed(seed).build());
  }
}
