package org.senserank.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.senserank.Options;
import org.senserank.TermStatistics;
import org.senserank.evaluation.data.CollectionStatistics;
import org.senserank.evaluation.data.DataSet;
import org.senserank.evaluation.data.Topic;
import org.senserank.evaluation.data.TopicSelection;
import org.senserank.evaluation.methods.Methods;
import org.senserank.evaluation.metrics.LabelAccuracy;
import org.senserank.evaluation.metrics.Scores;

/**
 * What must hold on web snippets besides the ARI, which {@link SuiteFloorsTest} guards. Only tuning
 * topics are read, so that no change is ever steered by the held-out ones.
 */
class QualityFloorsTest {
  @Test
  void oddSemEvalTopics() {
    DataSet data = DataSet.read(Fixtures.publicData("semeval2013"));
    Experiment experiment = experiment(oddTopics(data), CollectionStatistics.of(data));
    Outcome ours = experiment.run(Methods.named("SenseRank"));
    Outcome stc = experiment.run(Methods.named("STC"));

    Scores scores = ours.mean();

    assertThat(scores.f1()).isGreaterThan(stc.mean().f1());
    assertThat(scores.ri()).isGreaterThan(stc.mean().ri());
    assertThat(scores.jaccard()).isGreaterThan(stc.mean().jaccard());
    assertThat(scores.clusters()).isBetween(4.0, 12.0);
    assertThat(ours.coverage(list -> list.recallAt(10)))
        .isGreaterThan(1.15 * ours.engineCoverage(list -> list.recallAt(10)));
    assertBetterLabels(ours, stc, experiment.run(Methods.named("Lingo")));
  }

  @Test
  void oddSemEvalTopicsWithoutAnIndex() {
    DataSet data = DataSet.read(Fixtures.publicData("semeval2013"));
    Experiment experiment = experiment(oddTopics(data), TermStatistics.NONE);

    assertThat(experiment.run(Methods.named("SenseRank")).mean().ari()).isGreaterThan(0.37);
  }

  @Test
  void ambient() {
    DataSet data = DataSet.read(Fixtures.publicData("ambient"));
    Experiment experiment = experiment(data.topics(), CollectionStatistics.of(data));
    Outcome ours = experiment.run(Methods.named("SenseRank"));

    assertBetterLabels(
        ours, experiment.run(Methods.named("STC")), experiment.run(Methods.named("Lingo")));
  }

  private static List<Topic> oddTopics(DataSet data) {
    return TopicSelection.select(data, "odd", note -> {});
  }

  private static Experiment experiment(List<Topic> topics, TermStatistics statistics) {
    return new Experiment(topics, Options.builder().statistics(statistics).build());
  }

  private static void assertBetterLabels(Outcome ours, Outcome... peers) {
    for (Outcome peer : peers) {
      assertThat(ours.labels(LabelAccuracy::perCluster))
          .as("labels beside %s", peer.name())
          .isGreaterThan(peer.labels(LabelAccuracy::perCluster));
    }
  }
}
