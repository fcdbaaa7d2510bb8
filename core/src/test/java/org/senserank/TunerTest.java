package org.senserank;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TunerTest {
  /** Here the true sense is the site, and the words say next to nothing about it. */
  private static Tuner.Example sensesBySite(int seed) {
    Random random = new Random(seed);
    List<SearchResult> results = new ArrayList<>();
    List<Integer> senses = new ArrayList<>();
    for (SearchResult result : Samples.generated(seed, 20, 20)) {
      int site = random.nextInt(2);
      results.add(result.withUrl("http://site" + site + ".org/"));
      senses.add(site);
    }
    return new Tuner.Example("sites", results, Samples.JAGUAR, senses);
  }

  private static Tuner.Example sensesByWords(int seed) {
    List<SearchResult> results = Samples.generated(seed, 20, 12, 8);
    List<Integer> senses =
        results.stream().map(result -> Integer.valueOf(result.id().substring(0, 3))).toList();
    return new Tuner.Example("words", results, Samples.JAGUAR, senses);
  }

  @Test
  void aRefitRaisesTheSignalThatTheLabelsFollowAndLeavesAbsentOnes() {
    List<Tuner.Example> examples =
        IntStream.range(0, 10).mapToObj(TunerTest::sensesBySite).toList();
    SenseModel shipped = SenseModel.shipped();
    SenseModel tuned = Tuner.of(examples, shipped).fit(example -> true);
    assertThat(tuned.scale(Signal.SITE)).isGreaterThan(2 * shipped.scale(Signal.SITE));
    assertThat(tuned.scale(Signal.LINKS)).isEqualTo(shipped.scale(Signal.LINKS));
  }

  @Test
  void aNewModelIsTheSameEachTimeAndFindsSensesThatItDidNotSee() {
    List<Tuner.Example> examples =
        IntStream.range(0, 6).mapToObj(TunerTest::sensesByWords).toList();
    SenseModel model = Tuner.of(examples, null).fit(example -> true);
    assertThat(Tuner.of(examples, null).fit(example -> true).toBytes()).isEqualTo(model.toBytes());

    List<SearchResult> unseen = Samples.generated(99, 18, 12, 10);
    Clustering found =
        Algorithm.SENSE_RANK.cluster(unseen, Samples.JAGUAR.toBuilder().model(model).build());
    assertThat(Samples.partition(unseen, found.clusters())).isEqualTo(Samples.senses(unseen));
  }
}
