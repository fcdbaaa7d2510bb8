package org.senserank.senses;

import java.util.Arrays;
import java.util.Map;
import java.util.function.Consumer;
import org.senserank.Options;
import org.senserank.Signal;
import org.senserank.signals.Affinity;
import org.senserank.signals.Copies;
import org.senserank.signals.Hits;
import org.senserank.signals.Signals;

/** The SenseRank algorithm: fuse the signals, embed the results, and group the points. */
public final class SenseFinder {
  /** Subtopics are closer to each other than senses are. */
  private static final float SUBTOPIC_STRICTNESS = 1.6f;

  private final Hits hits;
  private final Signals signals;
  private final int[] originals;

  public SenseFinder(Hits hits, Signals signals) {
    this.hits = hits;
    this.signals = signals;
    this.originals = Copies.originals(hits);
  }

  /**
   * The senses of all the results.
   *
   * @param stageEnd is told the name of each stage as it ends
   */
  public Partition senses(Consumer<String> stageEnd) {
    int[] all = new int[hits.size()];
    Arrays.setAll(all, hit -> hit);
    Partition senses = group(all, hits.options().clusters(), 1, stageEnd);
    if (senses.groupCount() > 0) {
      return senses;
    }
    // Copies make no sense of their own, unless there is nothing else to show.
    Partition copies =
        Partition.of(
            originals,
            2,
            hits.options().clusters() == Options.AUTOMATIC
                ? Options.MAX_CLUSTERS
                : hits.options().clusters());
    return Arrays.stream(all).allMatch(hit -> copies.group(hit) != Partition.NONE)
        ? copies
        : senses;
  }

  /** The subtopics of one sense. Its items are the places in {@code members}, which ascend. */
  public Partition subtopics(int[] members) {
    return group(members, Options.AUTOMATIC, SUBTOPIC_STRICTNESS, stage -> {});
  }

  private Partition group(int[] members, int wanted, float strictness, Consumer<String> stageEnd) {
    int[] rowOfHit = new int[hits.size()];
    int[] rows = new int[members.length];
    int count = 0;
    for (int hit : members) {
      if (originals[hit] == hit) {
        rowOfHit[hit] = count;
        rows[count++] = hit;
      }
    }
    Runnable checkpoint = hits.options().checkpoint();
    Map<Signal, Affinity> affinities = signals.among(Arrays.copyOf(rows, count));
    stageEnd.accept("signals");
    Points points = Embedding.of(affinities, count, checkpoint);
    stageEnd.accept("embed");
    Partition ofRows = new Grouping(points, strictness, checkpoint).into(wanted);

    int[] groups = new int[members.length];
    float[] strengths = new float[members.length];
    for (int i = 0; i < members.length; i++) {
      int row = rowOfHit[originals[members[i]]];
      groups[i] = ofRows.group(row);
      strengths[i] = ofRows.strength(row);
    }
    return new Partition(groups, strengths, 1, Options.MAX_CLUSTERS);
  }
}
