package org.senserank.solr.stats;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.lucene.util.Accountable;
import org.apache.solr.search.SolrCache;
import org.apache.solr.search.SolrIndexSearcher;
import org.jspecify.annotations.Nullable;
import org.senserank.solr.platform.SharedCaches;

/** The {@link WordRows rows} of words that are known for one version of an index. */
public final class WordCounts implements Accountable {
  private static final int ENTRY_BYTES = 100;

  /** Holds the latest version for each core. */
  private static final SolrCache<String, WordCounts> CACHE =
      SharedCaches.create("senserankWords", 20);

  private final IndexVersion index;
  private final Map<List<String>, Map<String, int[]>> rowsByFields = new ConcurrentHashMap<>();
  private final AtomicLong bytes = new AtomicLong(ENTRY_BYTES);

  /** When a request last asked this version or an earlier one, by {@link System#nanoTime}. */
  private volatile long lastAsked;

  WordCounts(IndexVersion index, long lastAsked) {
    this.index = index;
    this.lastAsked = lastAsked;
  }

  /** For a request. */
  public static WordCounts of(IndexVersion index) {
    WordCounts cached = latestOf(index);
    if (cached == null || !cached.index.equals(index)) {
      return new WordCounts(index, System.nanoTime());
    }
    cached.lastAsked = System.nanoTime();
    return cached;
  }

  /** What is known of the same core, in whichever version. */
  static @Nullable WordCounts latestOf(IndexVersion index) {
    return CACHE.get(index.core());
  }

  /** The rows of these words in a local index. */
  public static int[][] rows(
      SolrIndexSearcher searcher, List<String> fields, List<String> words, Runnable checkpoint) {
    WordCounts counts = of(IndexVersion.of(searcher));
    int[][] rows = counts.known(fields, words);
    List<String> missing = WordRows.missing(words, rows);
    if (!missing.isEmpty()) {
      int[][] found = TermLookup.rows(searcher, fields, missing, checkpoint);
      counts.remember(fields, missing, found);
      WordRows.fill(rows, found);
    }
    return rows;
  }

  /** The rows of these words, with null for those that are not known. */
  public int[][] known(List<String> fields, List<String> words) {
    Map<String, int[]> rows = rowsByFields.getOrDefault(fields, Map.of());
    int[][] known = new int[words.size()][];
    for (int i = 0; i < known.length; i++) {
      known[i] = rows.get(words.get(i));
    }
    return known;
  }

  public void remember(List<String> fields, List<String> words, int[][] found) {
    Map<String, int[]> rows =
        rowsByFields.computeIfAbsent(fields, key -> new ConcurrentHashMap<>());
    long added = 0;
    for (int i = 0; i < found.length; i++) {
      rows.put(words.get(i), found[i]);
      added += ENTRY_BYTES + words.get(i).length() + (long) Integer.BYTES * found[i].length;
    }
    bytes.addAndGet(added);
    WordCounts latest = latestOf(index);
    if (latest == null || latest.index.opened() - index.opened() <= 0) {
      // Putting it again has the cache weigh it again, and drop it if it has grown too large.
      CACHE.put(index.core(), this);
    }
  }

  Map<List<String>, Map<String, int[]>> rowsByFields() {
    return rowsByFields;
  }

  long lastAsked() {
    return lastAsked;
  }

  @Override
  public long ramBytesUsed() {
    return bytes.get();
  }
}
