package org.senserank;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.senserank.internal.signals.SignalSource;
import org.senserank.internal.tuning.LabelledHits;
import org.senserank.internal.tuning.ModelFitter;
import org.senserank.internal.tuning.TrainingTopic;

/**
 * Fits a {@link SenseModel} to labelled queries. The same queries give the same model. It works on
 * all cores, and is for one calling thread.
 */
public final class Tuner {
  /**
   * One labelled query.
   *
   * @param set the name of its data set; each set weighs the same
   * @param options its query, language, counts and signal weights
   * @param senses for each result a number that stands for its sense; negative if unknown
   */
  public record Example(
      String set, List<SearchResult> results, Options options, List<Integer> senses) {
    public Example {
      results = List.copyOf(results);
      senses = List.copyOf(senses);
      if (results.size() != senses.size()) {
        throw new IllegalArgumentException(
            results.size() + " results have " + senses.size() + " senses");
      }
    }
  }

  private final List<TrainingTopic> topics;
  private final ModelFitter fitter;

  private Tuner(List<TrainingTopic> topics, ModelFitter fitter) {
    this.topics = topics;
    this.fitter = fitter;
  }

  /**
   * Analyses the examples.
   *
   * @param start the model that a fit stays close to, the closer the fewer examples it has; null to
   *     fit a new one, which takes a hundred queries or more
   */
  public static Tuner of(List<Example> examples, @Nullable SenseModel start) {
    List<TrainingTopic> topics = examples.parallelStream().map(Tuner::analyse).toList();
    Map<String, SignalSource> signals = new LinkedHashMap<>();
    Arrays.stream(Signal.values()).forEach(signal -> signals.put(signal.key(), signal.source()));
    return new Tuner(
        topics, ModelFitter.of(topics, signals, start == null ? null : start.fitted()));
  }

  /** Fits a model to the examples at the accepted positions, so that the others can test it. */
  public SenseModel fit(IntPredicate accepted) {
    List<TrainingTopic> chosen =
        IntStream.range(0, topics.size()).filter(accepted).mapToObj(topics::get).toList();
    if (chosen.isEmpty()) {
      throw new IllegalArgumentException("There is no example to fit a model to");
    }
    return new SenseModel(fitter.fit(chosen));
  }

  private static TrainingTopic analyse(Example example) {
    IdOrder order = IdOrder.of(example.results());
    int[] senses = new int[example.senses().size()];
    Arrays.setAll(senses, hit -> example.senses().get(order.position(hit)));
    Options uncounted = example.options().toBuilder().statistics(TermStatistics.NONE).build();
    return new TrainingTopic(
        example.set(),
        LabelledHits.of(Pipeline.analyse(order.documents(), example.options(), () -> {}), senses),
        LabelledHits.of(Pipeline.analyse(order.documents(), uncounted, () -> {}), senses),
        Signal.weights(example.options(), key -> 1));
  }
}
