package org.senserank.internal.senses;

import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.NearDuplicates;
import org.senserank.internal.math.Affinity;
import org.senserank.internal.math.Embedding;
import org.senserank.internal.math.Points;
import org.senserank.internal.signals.LinksSignal;
import org.senserank.internal.signals.SignalSource;
import org.senserank.internal.signals.Signals;
import org.senserank.internal.signals.TermsSignal;
import org.senserank.internal.signals.VectorsSignal;

/** The SenseRank algorithm: fuse the signals, embed the results, and group the points. */
public final class SenseFinder {

  private static final int LARGEST_COINCIDENCE = 5;

  /** For each member that joins: about three usual words, or a rare one in both titles. */
  private static final float LEAST_SHARED_WORDS = 2.8f;

  /** In a short list a true sense has few results, and few chances to share words. */
  private static final float FULL_LIST = 50;

  /** Any two full pages share some words. This much of their mean point is put down to that. */
  private static final float FULL_PAGE_LIKENESS = 0.45f;

  private final Hits hits;
  private final Signals signals;
  private final int[] originals;
  private final Runnable checkpoint;

  public SenseFinder(Hits hits, Signals signals) {
    this.hits = hits;
    this.signals = signals;
    originals =
        signals.readsText()
            ? NearDuplicates.originals(hits)
            : IntStream.range(0, hits.size()).toArray();
    checkpoint = hits::checkCancelled;
  }

  /**
   * The senses of all the results.
   *
   * @param stageEnd is told the name of each stage as it ends
   */
  public Partition senses(int wanted, Consumer<String> stageEnd) {
    int[] all = IntStream.range(0, hits.size()).toArray();
    int[] rows = withoutCopies(all);
    Map<SignalSource, Affinity> affinities = signals.among(rows);
    stageEnd.accept("signals");
    Points points = Embedding.of(affinities, signals::noise, rows.length, checkpoint);
    float likenessOfPages = FULL_PAGE_LIKENESS * hits.fullPageShare();
    if (likenessOfPages > 0) {
      points = points.centred(likenessOfPages);
    }
    stageEnd.accept("embed");
    boolean automatic = wanted == Partition.AUTOMATIC;
    Partition ofRows = new Grouping(points, Cut.SENSES, checkpoint).into(wanted);
    boolean discountedMore = likenessOfPages > 0 || hasUnusualNoise(affinities.keySet());
    if (automatic && discountedMore && 2 * ofRows.memberCount() < points.placedCount()) {
      // Little stood out from what was taken for noise, so that was the one sense that they share.
      points = Embedding.of(affinities, signal -> Signals.USUAL_NOISE, rows.length, checkpoint);
      ofRows = new Grouping(points, Cut.SENSES, checkpoint).into(wanted);
    }
    if (automatic && restsOnWords(affinities.keySet())) {
      ofRows = ofRows.without(group -> isCoincidence(group, rows));
    }
    Partition senses = withCopies(all, rows, ofRows);
    if (senses.groupCount() >= (automatic ? 1 : wanted)) {
      return senses;
    }
    // Copies make no sense of their own, unless there is nothing else to show.
    Partition copies = Partition.of(originals, 2, automatic ? Partition.MOST_GROUPS : wanted);
    return Arrays.stream(all).allMatch(hit -> copies.group(hit) != Partition.NONE)
        ? copies
        : senses;
  }

  /** The subtopics of one sense. Its items are the places in {@code members}, which ascend. */
  public Partition subtopics(int[] members) {
    int[] rows = withoutCopies(members);
    Points points = Embedding.of(signals.among(rows), signals::noise, rows.length, checkpoint);
    Partition subtopics =
        new Grouping(points.centred(1), Cut.SUBTOPICS, checkpoint).into(Partition.AUTOMATIC);
    return withCopies(members, rows, subtopics);
  }

  private boolean hasUnusualNoise(Set<SignalSource> used) {
    return used.stream().anyMatch(signal -> signals.noise(signal) != Signals.USUAL_NOISE);
  }

  private static boolean restsOnWords(Set<SignalSource> used) {
    return used.stream().anyMatch(TermsSignal.class::isInstance)
        && !used.stream().anyMatch(LinksSignal.class::isInstance)
        && !used.stream().anyMatch(VectorsSignal.class::isInstance);
  }

  /** Strays that share one everyday word lie close together, as they have nothing else. */
  private boolean isCoincidence(int[] group, int[] rows) {
    if (group.length > LARGEST_COINCIDENCE) {
      return false;
    }
    float shared = 0;
    for (int a = 0; a < group.length; a++) {
      for (int b = 0; b < a; b++) {
        shared += signals.sharedWords(rows[group[a]], rows[group[b]]);
      }
    }
    return shared < LEAST_SHARED_WORDS * Math.min(1, rows.length / FULL_LIST) * (group.length - 1);
  }

  private int[] withoutCopies(int[] members) {
    return Arrays.stream(members)
        .filter(hit -> originals[hit] == hit || Arrays.binarySearch(members, originals[hit]) < 0)
        .toArray();
  }

  /** Puts each copy where its original went. */
  private Partition withCopies(int[] members, int[] rows, Partition ofRows) {
    if (rows.length == members.length) {
      return ofRows;
    }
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
}
