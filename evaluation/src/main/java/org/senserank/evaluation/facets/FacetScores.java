package org.senserank.evaluation.facets;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;
import org.senserank.Algorithm;
import org.senserank.Cluster;
import org.senserank.Clustering;
import org.senserank.SearchResult;
import org.senserank.SenseClassifier;
import org.senserank.evaluation.Experiment;
import org.senserank.evaluation.Figure;
import org.senserank.evaluation.Trial;
import org.senserank.evaluation.data.Topic;

/** Clusters the top of each list with SenseRank, and scores what follows from that. */
public final class FacetScores {
  /** How many results of a list are clustered. The rest are its further hits. */
  public static final int TOP = 100;

  /** The purity of fewer labelled results is mostly chance. */
  private static final int LEAST_JUDGED = 3;

  /** A list is cut down to one sense only if so many results remain. */
  private static final int LEAST_ONE_SENSE = 10;

  private FacetScores() {}

  /** The figures that {@code docs/facets.md} defines; NaN where no list gives one. */
  public static List<Figure> figures(Experiment experiment) {
    List<TopicScores> topics = experiment.trials().parallelStream().map(FacetScores::of).toList();
    List<TopicScores> cut =
        topics.stream().filter(topic -> !Double.isNaN(topic.oneSenseAmbiguity)).toList();
    return List.of(
        new Figure("furtherPlaced", "Placed", mean(topics, TopicScores::placed)),
        new Figure("furtherPurity", "their purity", mean(topics, TopicScores::furtherPurity)),
        new Figure("topPurity", "top's purity", mean(topics, TopicScores::topPurity)),
        new Figure(
            "confidenceCorrelation",
            "Confidence ρ",
            correlation(topics.stream().flatMap(topic -> topic.clusters.stream()).toList())),
        new Figure(
            "ambiguityAuc",
            "Ambiguity AUC",
            auc(
                cut.stream().mapToDouble(TopicScores::ambiguity).toArray(),
                cut.stream().mapToDouble(TopicScores::oneSenseAmbiguity).toArray())));
  }

  private record Judged(double confidence, double purity) {}

  private record TopicScores(
      double placed,
      double furtherPurity,
      double topPurity,
      List<Judged> clusters,
      double ambiguity,
      double oneSenseAmbiguity) {}

  private static TopicScores of(Trial trial) {
    Topic topic = trial.topic();
    List<SearchResult> top = trial.results().subList(0, Math.min(TOP, trial.results().size()));
    Clustering clustering =
        Algorithm.SENSE_RANK.cluster(top, trial.options().toBuilder().details(true).build());
    List<List<Integer>> further = place(trial, top, clustering.clusters());
    Purity ofTop = Purity.NONE;
    Purity ofFurther = Purity.NONE;
    List<Judged> judged = new ArrayList<>();
    for (int i = 0; i < further.size(); i++) {
      Cluster cluster = clustering.clusters().get(i);
      int sense = Purity.commonestSense(topic, cluster.members());
      Purity own = Purity.of(topic, cluster.members(), sense);
      ofTop = ofTop.plus(own);
      ofFurther = ofFurther.plus(Purity.of(topic, further.get(i), sense));
      if (own.labelled() >= LEAST_JUDGED) {
        judged.add(new Judged(Objects.requireNonNull(cluster.details()).confidence(), own.share()));
      }
    }
    double placed = further.stream().mapToInt(List::size).sum();
    return new TopicScores(
        placed / (trial.results().size() - top.size()),
        ofFurther.share(),
        ofTop.share(),
        judged,
        clustering.ambiguity(),
        oneSenseAmbiguity(trial, top.size()));
  }

  /** For each cluster, the positions of the further hits that it takes. */
  private static List<List<Integer>> place(
      Trial trial, List<SearchResult> top, List<Cluster> clusters) {
    SenseClassifier classifier = SenseClassifier.train(top, clusters, trial.options());
    List<List<Integer>> further = new ArrayList<>();
    clusters.forEach(cluster -> further.add(new ArrayList<>()));
    IntStream.range(top.size(), trial.results().size())
        .forEach(
            hit ->
                classifier
                    .classify(trial.results().get(hit))
                    .ifPresent(cluster -> further.get(cluster).add(hit)));
    return further;
  }

  /** The ambiguity of the top hits of the commonest sense; NaN if they are too few, or all. */
  private static double oneSenseAmbiguity(Trial trial, int top) {
    List<Integer> hits = IntStream.range(0, top).boxed().toList();
    int sense = Purity.commonestSense(trial.topic(), hits);
    Purity purity = Purity.of(trial.topic(), hits, sense);
    if (purity.right() < LEAST_ONE_SENSE || purity.right() == purity.labelled()) {
      return Double.NaN;
    }
    List<SearchResult> kept =
        hits.stream()
            .filter(hit -> trial.topic().senseOf(hit) == sense)
            .map(trial.results()::get)
            .toList();
    return Algorithm.SENSE_RANK.cluster(kept, trial.options()).ambiguity();
  }

  private static double mean(List<TopicScores> topics, ToDoubleFunction<TopicScores> figure) {
    return topics.stream()
        .mapToDouble(figure)
        .filter(value -> !Double.isNaN(value))
        .average()
        .orElse(Double.NaN);
  }

  private static double correlation(List<Judged> clusters) {
    return clusters.size() < 2
        ? Double.NaN
        : new SpearmansCorrelation()
            .correlation(
                clusters.stream().mapToDouble(Judged::confidence).toArray(),
                clusters.stream().mapToDouble(Judged::purity).toArray());
  }

  /** The chance that a positive case scores above a negative one. A tie counts half. */
  static double auc(double[] positives, double[] negatives) {
    double wins = 0;
    for (double positive : positives) {
      for (double negative : negatives) {
        wins += (1 + Math.signum(positive - negative)) / 2;
      }
    }
    return wins / ((double) positives.length * negatives.length);
  }
}
