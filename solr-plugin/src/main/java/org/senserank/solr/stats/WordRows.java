package org.senserank.solr.stats;

import java.util.List;
import java.util.stream.IntStream;
import org.senserank.TermStatistics;

/**
 * A word's <em>row</em> holds, field after field, the number of terms that the field's analyser
 * makes of it and then each term's document frequency. Rows of shards add up to the row that one
 * index of all their documents would give, which final counts would not.
 */
public final class WordRows {
  /** Stands in the place of the number of terms, for a field that no document has. */
  static final int UNUSED_FIELD = -1;

  private WordRows() {}

  /** The words whose rows are null. */
  public static List<String> missing(List<String> words, int[][] rows) {
    return IntStream.range(0, rows.length)
        .filter(i -> rows[i] == null)
        .mapToObj(words::get)
        .toList();
  }

  /** Puts the rows that were found in the places of the first that were {@link #missing}. */
  public static void fill(int[][] rows, int[][] found) {
    int next = 0;
    for (int i = 0; next < found.length; i++) {
      if (rows[i] == null) {
        rows[i] = found[next++];
      }
    }
  }

  /** Near enough to the word's frequency to order words by. */
  static int largestValue(int[] row) {
    int largest = 0;
    for (int value : row) {
      largest = Math.max(largest, value);
    }
    return largest;
  }

  /** The counts of a collection, from the rows of each of its shards. */
  public static TermStatistics.Counts total(long documents, int words, List<int[][]> shards) {
    long[] frequencies = new long[words];
    int[][] rows = new int[shards.size()][];
    for (int word = 0; word < words && rows.length > 0; word++) {
      for (int shard = 0; shard < rows.length; shard++) {
        rows[shard] = shards.get(shard)[word];
      }
      frequencies[word] = frequency(rows, documents);
    }
    return new TermStatistics.Counts(documents, frequencies);
  }

  private static long frequency(int[][] rows, long documents) {
    int[] field = new int[rows.length];
    long most = -1;
    boolean dropped = false;
    while (field[0] < rows[0].length) {
      int terms = UNUSED_FIELD;
      for (int shard = 0; shard < rows.length; shard++) {
        terms = Math.max(terms, rows[shard][field[shard]]);
      }
      dropped |= terms == 0;
      most = terms > 0 ? Math.max(most, frequencyInField(rows, field, terms)) : most;
      for (int shard = 0; shard < rows.length; shard++) {
        field[shard] += Math.max(0, rows[shard][field[shard]]) + 1;
      }
    }
    // A word that every field drops is one of the site's stop words.
    return most < 0 && dropped ? documents : Math.max(0, most);
  }

  /** Takes where the field starts in each row. */
  private static long frequencyInField(int[][] rows, int[] field, int terms) {
    // A document with the word has all of its terms, so the rarest of them is the closest bound.
    long rarest = Long.MAX_VALUE;
    for (int term = 1; term <= terms; term++) {
      long sum = 0;
      for (int shard = 0; shard < rows.length; shard++) {
        // Shards differ here if one has no such field, or belongs to another collection.
        sum += rows[shard][field[shard]] == terms ? rows[shard][field[shard] + term] : 0;
      }
      rarest = Math.min(rarest, sum);
    }
    return rarest;
  }
}
