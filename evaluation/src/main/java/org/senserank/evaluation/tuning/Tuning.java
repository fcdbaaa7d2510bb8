package org.senserank.evaluation.tuning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.senserank.Algorithm;
import org.senserank.Options;
import org.senserank.SenseModel;
import org.senserank.Tuner;
import org.senserank.evaluation.LabelledSet;
import org.senserank.evaluation.Trial;
import org.senserank.evaluation.data.Grouping;
import org.senserank.evaluation.metrics.Scores;

/** Fits models to the topics of some data sets. Scores come as one ARI a topic, set by set. */
public final class Tuning {
  /** The topics are tested in this many parts, each by a model fitted to the others. */
  public static final int FOLDS = 5;

  private final List<Trial> trials;
  private final int[] setOfTrial;
  private final Tuner tuner;

  private Tuning(List<Trial> trials, int[] setOfTrial, Tuner tuner) {
    this.trials = trials;
    this.setOfTrial = setOfTrial;
    this.tuner = tuner;
  }

  /** Analyses the topics. With no {@code start}, models are fitted from scratch. */
  public static Tuning of(List<LabelledSet> sets, @Nullable SenseModel start) {
    List<Trial> trials = new ArrayList<>();
    List<Tuner.Example> examples = new ArrayList<>();
    IntStream.Builder setOfTrial = IntStream.builder();
    for (int set = 0; set < sets.size(); set++) {
      for (Trial trial : sets.get(set).experiment().trials()) {
        List<Integer> senses =
            IntStream.range(0, trial.results().size()).mapToObj(trial.topic()::senseOf).toList();
        examples.add(
            new Tuner.Example(sets.get(set).name(), trial.results(), trial.options(), senses));
        trials.add(trial);
        setOfTrial.add(set);
      }
    }
    return new Tuning(trials, setOfTrial.build().toArray(), Tuner.of(examples, start));
  }

  /** The model of all the topics. */
  public SenseModel fit() {
    return tuner.fit(trial -> true);
  }

  public List<double[]> scores(SenseModel model) {
    double[] aris = new double[trials.size()];
    score(model, trial -> true, aris);
    return bySet(aris);
  }

  /** Scores each topic by a model that was fitted without it. Needs two topics. */
  public List<double[]> crossValidateByTopic(Runnable modelFitted) {
    return crossValidate(trial -> trial % FOLDS, modelFitted);
  }

  /** Scores each set by a model that was fitted without it. Needs two sets. */
  public List<double[]> crossValidateBySet(Runnable modelFitted) {
    return crossValidate(trial -> setOfTrial[trial], modelFitted);
  }

  private List<double[]> crossValidate(IntUnaryOperator foldOf, Runnable modelFitted) {
    double[] aris = new double[trials.size()];
    for (int fold : IntStream.range(0, trials.size()).map(foldOf).distinct().toArray()) {
      IntPredicate heldOut = trial -> foldOf.applyAsInt(trial) == fold;
      score(tuner.fit(heldOut.negate()), heldOut, aris);
      modelFitted.run();
    }
    return bySet(aris);
  }

  private void score(SenseModel model, IntPredicate chosen, double[] aris) {
    IntStream.range(0, trials.size())
        .filter(chosen)
        .parallel()
        .forEach(trial -> aris[trial] = ari(trials.get(trial), model));
  }

  private static double ari(Trial trial, SenseModel model) {
    Options options = trial.options().toBuilder().model(model).build();
    return Scores.of(
            trial.topic(), Grouping.of(Algorithm.SENSE_RANK.cluster(trial.results(), options)))
        .ari();
  }

  private List<double[]> bySet(double[] aris) {
    return Arrays.stream(setOfTrial)
        .distinct()
        .mapToObj(
            set ->
                IntStream.range(0, aris.length)
                    .filter(trial -> setOfTrial[trial] == set)
                    .mapToDouble(trial -> aris[trial])
                    .toArray())
        .toList();
  }
}
