package org.senserank.solr.stats;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.lucene.util.Accountable;
import org.apache.solr.search.SolrCache;
import org.apache.solr.search.SolrIndexSearcher;
import org.senserank.solr.platform.SharedCaches;

/** The {@link WordRows rows} of words that are known for some fields of one version of an index. */
public final class WordCounts implements Accountable {
  private static final int ENTRY_BYTES = 100;

  /** Holds the latest version for each core and list of fields. */
  private static final SolrCache<List<Object>, WordCounts> CACHE =
      SharedCaches.create("senserankWords", 20);

  private final List<Object> key;
  private final IndexVersion index;
  private final Map<String, int[]> rows = new ConcurrentHashMap<>();
  private final AtomicLong bytes = new AtomicLong(ENTRY_BYTES);

  private WordCounts(List<Object> key, IndexVersion index) {
    this.key = key;
    this.index = index;
  }

  public static WordCounts of(IndexVersion index, List<String> fields) {
    List<Object> key = List.of(index.core(), fields);
    WordCounts cached = CACHE.get(key);
    return cached != null && cached.index.equals(index) ? cached : new WordCounts(key, index);
  }

  /** The rows of these words in a local index. */
  public static int[][] rows(
      SolrIndexSearcher searcher, List<String> fields, List<String> words, Runnable checkpoint) {
    WordCounts counts = of(IndexVersion.of(searcher), fields);
    int[][] rows = counts.known(words);
    List<String> missing = WordRows.missing(words, rows);
    if (!missing.isEmpty()) {
      int[][] found = TermLookup.rows(searcher, fields, missing, checkpoint);
      counts.remember(missing, found);
      WordRows.fill(rows, found);
    }
    return rows;
  }

  /** The rows of these words, with null for those that are not known. */
  public int[][] known(List<String> words) {
    int[][] known = new int[words.size()][];
    for (int i = 0; i < known.length; i++) {
      known[i] = rows.get(words.get(i));
    }
    return known;
  }

  public void remember(List<String> words, int[][] found) {
    long added = 0;
    for (int i = 0; i < found.length; i++) {
      rows.put(words.get(i), found[i]);
      added += ENTRY_BYTES + words.get(i).length() + (long) Integer.BYTES * found[i].length;
    }
    bytes.addAndGet(added);
    // Putting it again has the cache weigh it again, and drop it if it has grown too large.
    CACHE.put(key, this);
  }

  @Override
  public long ramBytesUsed() {
    return bytes.get();
  }
}
