package org.senserank;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.senserank.internal.signals.SignalSource;
import org.senserank.internal.tuning.LabelExample;
import org.senserank.internal.tuning.LabelFitter;
import org.senserank.internal.tuning.LabelledHits;
import org.senserank.internal.tuning.ModelFitter;
import org.senserank.internal.tuning.TrainingTopic;

/**
 * Fits a {@link SenseModel} to labelled queries. Senses teach it to group, tags to choose topics,
 * and verdicts to word them; a part that the examples have no answers for stays as it was. The same
 * queries give the same model. It works on all cores, and is for one calling thread.
 */
public final class Tuner {
  /**
   * One labelled query.
   *
   * @param set the name of its data set; each set weighs the same
   * @param options its query, language, counts and signal weights
   * @param senses for each result a number that stands for its sense, negative if unknown; or empty
   * @param tags for each result the tags that people gave it; or empty
   */
  public record Example(
      String set,
      List<SearchResult> results,
      Options options,
      List<Integer> senses,
      List<List<String>> tags,
      Verdicts verdicts) {
    public Example {
      results = List.copyOf(results);
      senses = List.copyOf(senses);
      tags = tags.stream().map(List::copyOf).toList();
      if (!senses.isEmpty() && results.size() != senses.size()) {
        throw new IllegalArgumentException(
            results.size() + " results have " + senses.size() + " senses");
      }
      if (!tags.isEmpty() && results.size() != tags.size()) {
        throw new IllegalArgumentException(
            results.size() + " results have " + tags.size() + " lists of tags");
      }
    }

    /** A query whose results have senses. */
    public Example(String set, List<SearchResult> results, Options options, List<Integer> senses) {
      this(set, results, options, senses, List.of(), Verdicts.NONE);
    }

    /** A query whose results have tags. */
    public static Example tagged(
        String set, List<SearchResult> results, Options options, List<List<String>> tags) {
      return new Example(set, results, options, List.of(), tags, Verdicts.NONE);
    }
  }

  /**
   * What a reader made of some labels for one query. A label is known by its {@link #keyOf key}, so
   * that verdicts can be kept without quoting a collection.
   *
   * @param topics whether each is fit to show as an entry
   * @param names whether each is a true name for the whole sense that its results match best
   */
  public record Verdicts(Map<String, Boolean> topics, Map<String, Boolean> names) {
    public static final Verdicts NONE = new Verdicts(Map.of(), Map.of());

    public Verdicts {
      topics = Map.copyOf(topics);
      names = Map.copyOf(names);
    }

    /** Eight hexadecimal digits that stand for a label in any letter case. */
    public static String keyOf(String label) {
      return LabelExample.keyOf(label);
    }
  }

  private final SenseModel start;
  private final boolean fromScratch;
  private final List<Example> examples;

  /** By the position of each example that has senses, unless the grouping is kept. */
  private final Map<Integer, TrainingTopic> topics = new TreeMap<>();

  private final ModelFitter groupingFitter;
  private final List<List<LabelExample>> labelExamples;

  private Tuner(
      List<Example> examples, @Nullable SenseModel given, SenseModel start, boolean fitsGrouping) {
    this.examples = List.copyOf(examples);
    this.start = start;
    fromScratch = given == null;
    List<Integer> withSenses =
        IntStream.range(0, examples.size())
            .filter(at -> fitsGrouping && !examples.get(at).senses().isEmpty())
            .boxed()
            .toList();
    List<TrainingTopic> analysed =
        withSenses.parallelStream().map(at -> analyse(examples.get(at))).toList();
    for (int nth = 0; nth < analysed.size(); nth++) {
      topics.put(withSenses.get(nth), analysed.get(nth));
    }
    Map<String, SignalSource> signals = new LinkedHashMap<>();
    Arrays.stream(Signal.values()).forEach(signal -> signals.put(signal.key(), signal.source()));
    groupingFitter = ModelFitter.of(analysed, signals, fromScratch ? null : start.fitted());
    labelExamples =
        IntStream.range(0, examples.size())
            .parallel()
            .mapToObj(at -> LabelExamples.of(examples.get(at), at, start))
            .toList();
  }

  /**
   * Analyses the examples.
   *
   * @param start the model that a fit stays close to, the closer the fewer examples it has; null to
   *     fit a new one, which takes a hundred queries or more
   */
  public static Tuner of(List<Example> examples, @Nullable SenseModel start) {
    return new Tuner(examples, start, start == null ? SenseModel.shipped() : start, true);
  }

  /** Analyses the examples for new labels on top of a model's grouping, which stays as it is. */
  public static Tuner ofLabels(List<Example> examples, SenseModel grouping) {
    return new Tuner(examples, null, grouping, false);
  }

  /** Fits a model to the examples at the accepted positions, so that the others can test it. */
  public SenseModel fit(IntPredicate accepted) {
    List<Integer> chosen = IntStream.range(0, examples.size()).filter(accepted).boxed().toList();
    if (chosen.isEmpty()) {
      throw new IllegalArgumentException("There is no example to fit a model to");
    }
    List<TrainingTopic> withSenses =
        chosen.stream().map(topics::get).filter(Objects::nonNull).toList();
    List<LabelExample> lists =
        chosen.stream().flatMap(at -> labelExamples.get(at).stream()).toList();
    return new SenseModel(
        withSenses.isEmpty() ? start.fitted() : groupingFitter.fit(withSenses),
        LabelFitter.fit(lists, chosen.size(), start.labels(), fromScratch));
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
