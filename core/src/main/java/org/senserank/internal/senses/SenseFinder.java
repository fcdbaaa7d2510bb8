package org.senserank.internal.senses;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.NearDuplicates;
import org.senserank.internal.math.Affinity;
import org.senserank.internal.math.Indexes;
import org.senserank.internal.signals.SignalSource;
import org.senserank.internal.signals.Signals;

/** The SenseRank algorithm: fuse the signals, embed the results, and group them by the model. */
public final class SenseFinder {
  /**
   * What was found.
   *
   * @param ambiguity the chance that the results hold several senses
   */
  public record Senses(Partition partition, double ambiguity) {}

  private final Hits hits;
  private final Signals signals;
  private final Map<SignalSource, Double> weights;
  private final Model model;

  public SenseFinder(Hits hits, Signals signals, Map<SignalSource, Double> weights, Model model) {
    this.hits = hits;
    this.signals = signals;
    this.weights = weights;
    this.model = model;
  }

  /**
   * The senses of all the results.
   *
   * @param wanted how many, or {@link Partition#AUTOMATIC}
   * @param stageEnd is told the name of each stage as it ends
   */
  public Senses senses(int wanted, Consumer<String> stageEnd) {
    boolean automatic = wanted == Partition.AUTOMATIC;
    Optional<Partition> messages = automatic ? Messages.of(hits) : Optional.empty();
    if (messages.isPresent() && readsOnlyText()) {
      return new Senses(messages.get(), 1);
    }
    Senses senses = group(all(), wanted, stageEnd);
    if (senses.partition().groupCount() >= (automatic ? 1 : wanted)) {
      return senses;
    }
    // Duplicates make no sense of their own, unless there is nothing else to show.
    Partition duplicates = Partition.of(originals(), 2, automatic ? Partition.MOST_GROUPS : wanted);
    return duplicates.strays().length <= (automatic ? hits.size() / 2 : 0)
        ? new Senses(duplicates, duplicates.groupCount() > 1 ? 1 : 0)
        : senses;
  }

  /** The subtopics of one sense. Its items are the places in {@code members}, which ascend. */
  public Partition subtopics(int[] members) {
    return group(members, Partition.AUTOMATIC, stage -> {}).partition();
  }

  /** The weighted affinities among all the results. */
  public Map<SignalSource, Affinity> affinities() {
    return signals.among(all(), weights);
  }

  private Senses group(int[] members, int wanted, Consumer<String> stageEnd) {
    int[] rows = NearDuplicates.without(members, originals());
    Comparison comparison = Comparison.of(hits, signals, weights, rows, stageEnd);
    SampleGrouping grouping = SampleGrouping.of(comparison.features(), model.pairs(), wanted);
    hits.checkCancelled();
    Partition ofRows =
        Assignment.of(
            comparison,
            grouping,
            grouping.withStrengths(model.members()),
            wanted != Partition.AUTOMATIC);
    double ambiguity =
        ofRows.groupCount() < 2 ? 0 : model.ambiguity().predict(grouping.listInputs());
    return new Senses(withDuplicates(members, rows, ofRows), ambiguity);
  }

  /** Puts each duplicate where its original went. */
  private Partition withDuplicates(int[] members, int[] rows, Partition ofRows) {
    if (rows.length == members.length) {
      return ofRows;
    }
    int[] originals = originals();
    int[] groups = new int[members.length];
    float[] strengths = new float[members.length];
    for (int i = 0; i < members.length; i++) {
      int row = Arrays.binarySearch(rows, originals[members[i]]);
      row = row >= 0 ? row : Arrays.binarySearch(rows, members[i]);
      groups[i] = ofRows.group(row);
      strengths[i] = ofRows.strength(row);
    }
    return new Partition(groups, strengths, 1, Partition.MOST_GROUPS);
  }

  /** Whether any signal that reads the results' text has weight. */
  private boolean readsText() {
    return Signals.textWeight(weights) > 0;
  }

  private boolean readsOnlyText() {
    return readsText()
        && weights.entrySet().stream()
            .filter(signal -> signal.getValue() > 0 && signals.hasInput(signal.getKey()))
            .allMatch(signal -> signal.getKey().readsText());
  }

  /** Copies are told by their text, so without a text signal each result is its own original. */
  private int[] originals() {
    return readsText() ? hits.originals() : all();
  }

  private int[] all() {
    return Indexes.upTo(hits.size());
  }
}
