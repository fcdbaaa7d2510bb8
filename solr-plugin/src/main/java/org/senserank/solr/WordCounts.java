package org.senserank.solr;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.apache.solr.search.SolrIndexSearcher;
import org.senserank.TermStatistics;

/**
 * How many documents of one index hold each word, cached for a core.
 *
 * <p>A word's <em>row</em> holds, field after field, the number of terms that the field's analyser
 * makes of it and then each term's document frequency. Rows of shards add up to the row that one
 * index of all their documents would give, which final counts would not.
 */
final class WordCounts {
  /** The cache starts afresh at about this size, which also clears out closed searchers. */
  private static final long CACHE_BYTES = 16 << 20;

  private static final int ENTRY_BYTES = 110;

  private final Map<Key, Map<String, int[]>> cache = new ConcurrentHashMap<>();
  private final AtomicLong bytes = new AtomicLong();

  private record Key(String index, List<String> fields) {}

  /** Tells apart every searcher of every replica. */
  static String identityOf(SolrIndexSearcher searcher) {
    return searcher.getCore().getName() + "@" + searcher.getOpenNanoTime();
  }

  /** The rows known for these words in an index, with null for the rest. */
  int[][] cached(String index, List<String> fields, List<String> words) {
    Map<String, int[]> known = cache.getOrDefault(new Key(index, fields), Map.of());
    int[][] rows = new int[words.size()][];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = known.get(words.get(i));
    }
    return rows;
  }

  void remember(String index, List<String> fields, List<String> words, int[][] rows) {
    Map<String, int[]> known =
        cache.computeIfAbsent(new Key(index, fields), key -> new ConcurrentHashMap<>());
    long added = ENTRY_BYTES;
    for (int i = 0; i < rows.length; i++) {
      known.put(words.get(i), rows[i]);
      added += ENTRY_BYTES + words.get(i).length() + (long) Integer.BYTES * rows[i].length;
    }
    if (bytes.addAndGet(added) > CACHE_BYTES) {
      bytes.set(0);
      cache.clear();
    }
  }

  /** The rows of these words in this core's own index. */
  int[][] rows(
      SolrIndexSearcher searcher, List<String> fields, List<String> words, Runnable checkpoint) {
    String index = identityOf(searcher);
    int[][] rows = cached(index, fields, words);
    List<String> missing = missing(words, rows);
    if (!missing.isEmpty()) {
      int[][] found = TermLookup.rows(searcher, fields, missing, checkpoint);
      remember(index, fields, missing, found);
      fill(rows, found);
    }
    return rows;
  }

  static List<String> missing(List<String> words, int[][] rows) {
    return IntStream.range(0, rows.length)
        .filter(i -> rows[i] == null)
        .mapToObj(words::get)
        .toList();
  }

  /** Puts the rows that were found in the places of those that were {@link #missing}. */
  static void fill(int[][] rows, int[][] found) {
    int next = 0;
    for (int i = 0; i < rows.length; i++) {
      if (rows[i] == null) {
        rows[i] = found[next++];
      }
    }
  }

  /** The counts of a collection, from the rows of each of its shards. */
  static TermStatistics.Counts total(long documents, int words, List<int[][]> shards) {
    long[] frequencies = new long[words];
    if (!shards.isEmpty()) {
      Arrays.setAll(frequencies, word -> frequency(word, documents, shards));
    }
    return new TermStatistics.Counts(documents, frequencies);
  }

  private static long frequency(int word, long documents, List<int[][]> shards) {
    int[] layout = shards.get(0)[word];
    long most = -1;
    for (int at = 0; at < layout.length; at += layout[at] + 1) {
      // A document with the word has all of its terms, so the rarest of them is the closest bound.
      long rarest = Long.MAX_VALUE;
      for (int term = at + 1; term <= at + layout[at]; term++) {
        long sum = 0;
        for (int[][] shard : shards) {
          // Rows differ in layout only where collections with different schemas are searched at
          // once.
          sum += shard[word].length == layout.length ? shard[word][term] : 0;
        }
        rarest = Math.min(rarest, sum);
      }
      most = layout[at] == 0 ? most : Math.max(most, rarest);
    }
    // A word that every field drops is one of the site's stop words.
    return most < 0 ? documents : most;
  }
}
