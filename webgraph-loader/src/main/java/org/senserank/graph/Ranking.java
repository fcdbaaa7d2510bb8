package org.senserank.graph;

import java.nio.file.Path;
import java.util.Arrays;
import org.senserank.input.OutputFile;
import org.senserank.ranks.RankStore;
import org.senserank.ranks.RankStoreWriter;
import org.senserank.web.Level;

/** Ranks by name, on the heap: what a rank store is written from. */
public final class Ranking {
  private final Level level;
  private final boolean impliesWww;
  private final long[] keys;
  private final float[] ranks;

  private Ranking(Level level, boolean impliesWww, long[] keys, float[] ranks) {
    this.level = level;
    this.impliesWww = impliesWww;
    this.keys = keys;
    this.ranks = ranks;
  }

  /**
   * Takes over both arrays. A key that occurs more than once keeps its highest rank.
   *
   * @param keys from {@link RankStore#keyOf}, in any order
   */
  public static Ranking of(Level level, long[] keys, float[] ranks) {
    it.unimi.dsi.fastutil.Arrays.parallelQuickSort(
        0,
        keys.length,
        (a, b) -> Long.compare(keys[a], keys[b]),
        (a, b) -> {
          long key = keys[a];
          keys[a] = keys[b];
          keys[b] = key;
          float rank = ranks[a];
          ranks[a] = ranks[b];
          ranks[b] = rank;
        });
    int size = 0;
    for (int i = 0; i < keys.length; i++) {
      if (size > 0 && keys[i] == keys[size - 1]) {
        ranks[size - 1] = Math.max(ranks[size - 1], ranks[i]);
      } else {
        keys[size] = keys[i];
        ranks[size++] = ranks[i];
      }
    }
    return size == keys.length
        ? new Ranking(level, false, keys, ranks)
        : new Ranking(level, false, Arrays.copyOf(keys, size), Arrays.copyOf(ranks, size));
  }

  public Level level() {
    return level;
  }

  /** The number of names. */
  public int size() {
    return keys.length;
  }

  /** The rank of the URL's domain, host or page, or NaN if it is unknown. */
  public double rankOf(String url) {
    String name = level.nameOf(url);
    int index = name == null ? -1 : Arrays.binarySearch(keys, RankStore.keyOf(name));
    return index < 0 ? Double.NaN : ranks[index];
  }

  /** Writes a rank store. If that fails, a store that was there stays whole. */
  public void write(Path store, String source) {
    OutputFile.write(store, writer(source)::writeTo);
  }

  public RankStoreWriter writer(String source) {
    return new RankStoreWriter(level, impliesWww, source, keys, ranks);
  }

  /** The same ranks, for a store in which a host stands for its {@code www.} form too. */
  public Ranking implyingWww() {
    return new Ranking(level, level == Level.HOST, keys, ranks);
  }
}
