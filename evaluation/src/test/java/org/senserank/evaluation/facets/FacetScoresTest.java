package org.senserank.evaluation.facets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.senserank.Options;
import org.senserank.evaluation.Experiment;
import org.senserank.evaluation.Figure;
import org.senserank.evaluation.Fixtures;
import org.senserank.evaluation.data.CollectionStatistics;
import org.senserank.evaluation.data.DataSet;
import org.senserank.evaluation.data.Hit;
import org.senserank.evaluation.data.Sense;
import org.senserank.evaluation.data.Topic;

class FacetScoresTest {
  private final List<Hit> hits = new ArrayList<>();
  private final List<List<Integer>> gold = new ArrayList<>();
  private final Random random = new Random(1);

  private void add(int count, String wordsOf, int sense) {
    for (int i = 0; i < count; i++) {
      String text =
          random.ints(8, 0, 12).mapToObj(n -> wordsOf + n).collect(Collectors.joining(" "));
      hits.add(new Hit("1." + (hits.size() + 1), "", "", "Jaguar " + text));
      gold.add(List.of(sense));
    }
  }

  private Map<String, Double> figures() {
    List<Sense> senses = List.of(new Sense("1.1", "cat"), new Sense("1.2", "car"));
    Topic topic = new Topic("1", "jaguar", hits, senses, gold);
    return figures(List.of(topic), Options.builder().build());
  }

  private static Map<String, Double> figures(List<Topic> topics, Options options) {
    return FacetScores.figures(new Experiment(topics, options)).stream()
        .collect(Collectors.toMap(Figure::key, Figure::value));
  }

  @Test
  void judgesFurtherHitsByTheSenseOfTheirClustersTopHits() {
    add(50, "cat", 0);
    add(50, "car", 1);
    add(6, "cat", 0);
    add(2, "car", 0);
    add(2, "guitar", 1);
    assertThat(figures())
        .containsEntry("furtherPlaced", 0.8)
        .containsEntry("furtherPurity", 0.75)
        .containsEntry("topPurity", 1.0)
        .containsEntry("ambiguityAuc", 1.0);
  }

  @Test
  void aShortListOfOneSenseHasNoFurtherHitsAndNoAuc() {
    add(30, "cat", 0);
    Map<String, Double> figures = figures();
    assertThat(figures.get("furtherPlaced")).isNaN();
    assertThat(figures.get("ambiguityAuc")).isNaN();
  }

  @Test
  void mostFurtherSentencesArePlacedAsPurelyAsTheTop() {
    DataSet data = DataSet.read(Fixtures.publicData("suite/homonyms-long"));
    Map<String, Double> figures =
        figures(data.topics(), Options.builder().statistics(CollectionStatistics.of(data)).build());
    assertThat(figures.get("furtherPlaced")).isGreaterThan(0.7);
    assertThat(figures.get("furtherPurity")).isGreaterThan(figures.get("topPurity") - 0.05);
  }

  @Test
  void aucCountsATieAsHalf() {
    assertThat(FacetScores.auc(new double[] {3, 1}, new double[] {1, 2})).isEqualTo(2.5 / 4);
  }
}
