package org.senserank.evaluation.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.senserank.evaluation.Fixtures.topicOf;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.senserank.evaluation.data.Grouping;
import org.senserank.evaluation.data.Sense;
import org.senserank.evaluation.data.Topic;

class ScoresTest {
  @Property(seed = "1", tries = 200)
  void agreesWithCountingEveryPair(@ForAll long seed) {
    Random random = new Random(seed);
    int[] gold = random.ints(30, -1, 4).toArray();
    int[] found = random.ints(30, 0, 5).toArray();
    double[][] pairs = new double[2][2];
    for (int i = 0; i < gold.length; i++) {
      for (int j = 0; j < i; j++) {
        if (gold[i] >= 0 && gold[j] >= 0) {
          pairs[gold[i] == gold[j] ? 1 : 0][found[i] == found[j] ? 1 : 0]++;
        }
      }
    }
    double a = pairs[1][1];
    double b = pairs[1][0];
    double c = pairs[0][1];
    double d = pairs[0][0];
    Scores scores = Scores.of(topicOf(gold), Grouping.byKey(30, hit -> found[hit]));
    assertThat(scores.ri()).isCloseTo((a + d) / (a + b + c + d), within(1e-12));
    assertThat(scores.jaccard()).isCloseTo(a / (a + b + c), within(1e-12));
    assertThat(scores.ari())
        .isCloseTo(2 * (a * d - b * c) / ((a + b) * (b + d) + (a + c) * (c + d)), within(1e-12));
  }

  @Test
  void aResultKeepsItsFirstClusterAndTheUnclusteredFormOne() {
    Grouping grouping =
        Grouping.overlapping(
            List.of(
                Grouping.cluster("a", List.of(0, 1)),
                Grouping.cluster("b", List.of(1, 2)),
                Grouping.cluster("c", List.of(0))),
            6);
    assertThat(grouping.parts()).containsExactly(List.of(0, 1), List.of(2), List.of(3, 4, 5));
    Scores scores = Scores.of(topicOf(0, 0, 1, 1, 2, -1), grouping);
    assertThat(scores.f1()).isEqualTo(0.8);
    assertThat(scores.clusters()).isEqualTo(3);
  }

  @Test
  void oneSenseInOneClusterHasAnAriOfZero() {
    assertThat(Scores.of(topicOf(0, 0, 0), Grouping.byKey(3, hit -> 0)))
        .isEqualTo(new Scores(1, 1, 0, 1, 1));
  }

  @Test
  void coverageCountsSensesInTheTopOfAList() {
    Topic topic = topicOf(0, 0, -1, 1, 0, 3);
    SubtopicCoverage engine = SubtopicCoverage.ofEngine(topic);
    assertThat(engine.recallAt(3)).isEqualTo(1 / 3.0);
    assertThat(engine.recallAt(40)).isEqualTo(1);
    assertThat(engine.precisionAt(50)).isEqualTo(2 / 4.0);
    assertThat(engine.precisionAt(70)).isEqualTo(3 / 6.0);
    assertThat(new SubtopicCoverage(topic, List.of(5, 3, 0, 1, 2, 4)).precisionAt(90)).isEqualTo(1);
  }

  @Test
  void aLabelMustPickOutItsClustersSense() {
    assertThat(accuracy("Big Cats")).isEqualTo(1);
    assertThat(accuracy("Big")).isEqualTo(0.5);
    assertThat(accuracy("Cars")).isZero();
    assertThat(accuracy("Jaguar")).isZero();
    assertThat(accuracy("Whiskers")).isZero();
  }

  private static double accuracy(String label) {
    Topic plain = topicOf(0, 0, 1);
    List<Sense> senses =
        List.of(new Sense("1.1", "Jaguar, a big cat"), new Sense("1.2", "Big car"));
    Topic topic = new Topic("1", "jaguar", plain.hits(), senses, plain.gold());
    Grouping grouping = Grouping.overlapping(List.of(Grouping.cluster(label, List.of(0, 1, 2))), 3);
    return LabelAccuracy.of(topic, grouping).perCluster();
  }
}
