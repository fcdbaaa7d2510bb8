package org.senserank.internal.senses;

import com.carrotsearch.hppc.BitMixer;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.senserank.internal.math.Affinity;
import org.senserank.internal.math.Dense;
import org.senserank.internal.math.Indexes;
import org.senserank.internal.signals.SignalSource;

/**
 * The rows that are compared pair by pair: all of a short list, and part of a long one. A row that
 * has next to nothing in common with any other is left out.
 *
 * @param rows ascending
 * @param affinity the sum of the signals for each pair of those rows; the diagonal is zero
 * @param textShare the part of that sum that comes from the text
 * @param loners how many rows were left out for having nothing in common with any other
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Sample(int[] rows, float[][] affinity, float textShare, int loners) {
  static final int LONGEST_WHOLE_LIST = 128;

  /** The embedding costs the cube of the sample, so this keeps it linear in the list. */
  private static final double GROWTH = 1 / 3.0;

  private static final int LARGEST = 768;

  /** Less than this is a trace, and its powers would vanish in rounding. */
  private static final float LEAST_AFFINITY = 1e-6f;

  /** How many of so many rows are sampled. */
  static int sizeFor(int rows) {
    double grown = LONGEST_WHOLE_LIST * StrictMath.pow((double) rows / LONGEST_WHOLE_LIST, GROWTH);
    return rows <= LONGEST_WHOLE_LIST ? rows : (int) Math.min(LARGEST, grown);
  }

  static Sample of(Map<SignalSource, Affinity> signals, int size, IntFunction<String> ids) {
    int[] chosen = choose(size, ids);
    float[][] affinity = new float[chosen.length][chosen.length];
    addPairs(signals, true, chosen, affinity);
    float fromText = Dense.mean(Dense.rowMeans(affinity));
    addPairs(signals, false, chosen, affinity);
    for (int row = 1; row < affinity.length; row++) {
      // Unlike vectors have a negative affinity, which a graph cannot hold.
      Dense.zeroBelow(LEAST_AFFINITY, affinity[row], row);
    }
    Dense.mirror(affinity);
    float[] degrees = Dense.rowMeans(affinity);
    int[] tied = Indexes.where(chosen.length, place -> degrees[place] > 0);
    return new Sample(
        Indexes.pick(chosen, tied),
        tied.length == chosen.length ? affinity : restricted(affinity, tied),
        // The text's mean was taken before the matrix was mirrored.
        Math.min(1, 2 * fromText / Math.max(Float.MIN_NORMAL, Dense.mean(degrees))),
        chosen.length - tied.length);
  }

  private static void addPairs(
      Map<SignalSource, Affinity> signals, boolean ofText, int[] chosen, float[][] sums) {
    signals.forEach(
        (source, affinity) -> {
          if (source.readsText() == ofText) {
            affinity.addPairs(chosen, sums);
          }
        });
  }

  /** By a hash of the id, so that a result stays in the sample when others come and go. */
  private static int[] choose(int size, IntFunction<String> ids) {
    if (size <= LONGEST_WHOLE_LIST) {
      return Indexes.upTo(size);
    }
    return IntStream.range(0, size)
        .mapToLong(row -> (long) BitMixer.mix32(ids.apply(row).hashCode()) << Integer.SIZE | row)
        .sorted()
        .limit(sizeFor(size))
        .mapToInt(hashAndRow -> (int) hashAndRow)
        .sorted()
        .toArray();
  }

  private static float[][] restricted(float[][] affinity, int[] places) {
    float[][] kept = new float[places.length][places.length];
    for (int a = 0; a < places.length; a++) {
      for (int b = 0; b < places.length; b++) {
        kept[a][b] = affinity[places[a]][places[b]];
      }
    }
    return kept;
  }

  /** For each group of places, the mean affinity among its members. */
  float[] cohesions(Partition groups) {
    float[] cohesions = new float[groups.groupCount()];
    int[][] members = groups.members();
    for (int group = 0; group < members.length; group++) {
      for (int a : members[group]) {
        for (int b : members[group]) {
          cohesions[group] += affinity[a][b];
        }
      }
      cohesions[group] /= Math.max(1, groups.size(group) * (groups.size(group) - 1));
    }
    return cohesions;
  }

  public int size() {
    return rows.length;
  }
}
