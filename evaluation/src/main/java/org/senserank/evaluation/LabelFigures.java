package org.senserank.evaluation;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.senserank.evaluation.methods.Method;
import org.senserank.evaluation.metrics.LabelAccuracy;
import org.senserank.evaluation.metrics.LabelTruth;

/** The measures of a method's labels, each a mean over topics. */
public final class LabelFigures {
  private LabelFigures() {}

  /** All are NaN if the method names no clusters. */
  public static List<Figure> of(Experiment experiment, Outcome outcome) {
    List<LabelTruth> topics =
        IntStream.range(0, outcome.method().is(Method.Trait.LABELS) ? outcome.answers().size() : 0)
            .parallel()
            .mapToObj(topic -> truth(experiment.trials().get(topic), outcome.answers().get(topic)))
            .toList();
    return List.of(
        new Figure("labels", "Labels", outcome.labels(LabelAccuracy::perCluster)),
        new Figure("labelsByResult", "Labels by result", outcome.labels(LabelAccuracy::perResult)),
        new Figure("labelCoverage", "Label coverage", mean(topics, LabelTruth::coverage)),
        new Figure("labelPrecision", "Label precision", mean(topics, LabelTruth::precision)),
        new Figure("poorlyCovered", "Poorly covered", mean(topics, LabelTruth::poorlyCovered)));
  }

  private static LabelTruth truth(Trial trial, Outcome.Answer answer) {
    return LabelTruth.of(
        trial.results(),
        trial.options().query(),
        trial.options().language(),
        answer.grouping().shown());
  }

  /** Leaves out the topics that have no clusters. */
  private static double mean(List<LabelTruth> topics, ToDoubleFunction<LabelTruth> measure) {
    return topics.stream()
        .mapToDouble(measure)
        .filter(Double::isFinite)
        .average()
        .orElse(Double.NaN);
  }
}
