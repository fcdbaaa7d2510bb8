package org.senserank.solr.stats;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.senserank.TermStatistics;

/**
 * A word's <em>row</em> holds, field after field, the number of terms that the field's analyser
 * makes of it and then each term's document frequency and occurrences. Rows of shards add up to the
 * row that one index of all their documents would give, which final counts would not.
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

  /** Where a field's term, counted from 0, has its two values, from the start of the field. */
  static int offsetOf(int term) {
    return 1 + 2 * term;
  }

  /**
   * The counts of a collection, from the rows of each of its shards.
   *
   * @param isTitle takes a field's place in the rows
   */
  public static TermStatistics.Counts total(
      long documents, int words, IntPredicate isTitle, List<int[][]> shards) {
    TermStatistics.Counts counts =
        new TermStatistics.Counts(documents, new long[words], new long[words], new long[words]);
    int[][] rows = new int[shards.size()][];
    for (int word = 0; word < words && rows.length > 0; word++) {
      for (int shard = 0; shard < rows.length; shard++) {
        rows[shard] = shards.get(shard)[word];
      }
      fillIn(counts, word, rows, isTitle);
    }
    return counts;
  }

  private record Sum(long docFreq, long occurrences) {
    static final Sum NONE = new Sum(-1, 0);

    boolean exceeds(Sum other) {
      return docFreq == other.docFreq ? occurrences > other.occurrences : docFreq > other.docFreq;
    }
  }

  private static void fillIn(
      TermStatistics.Counts counts, int word, int[][] rows, IntPredicate isTitle) {
    int[] starts = new int[rows.length];
    Sum most = Sum.NONE;
    boolean dropped = false;
    for (int field = 0; starts[0] < rows[0].length; field++) {
      int terms = UNUSED_FIELD;
      for (int shard = 0; shard < rows.length; shard++) {
        terms = Math.max(terms, rows[shard][starts[shard]]);
      }
      dropped |= terms == 0;
      Sum sum = sumInField(rows, starts, terms);
      most = sum.exceeds(most) ? sum : most;
      if (isTitle.test(field)) {
        counts.titleFrequencies()[word] = Math.max(counts.titleFrequencies()[word], sum.docFreq);
      }
      for (int shard = 0; shard < rows.length; shard++) {
        starts[shard] += offsetOf(Math.max(0, rows[shard][starts[shard]]));
      }
    }
    // A word that every field drops is one of the site's stop words.
    counts.frequencies()[word] =
        most.docFreq < 0 && dropped ? counts.documents() : Math.max(0, most.docFreq);
    counts.occurrences()[word] = most.occurrences;
  }

  /** Takes where the field starts in each row. */
  private static Sum sumInField(int[][] rows, int[] starts, int terms) {
    // A document with the word has all of its terms, so the rarest of them is the closest bound.
    Sum rarest = Sum.NONE;
    for (int term = 0; term < terms; term++) {
      long docFreq = 0;
      long occurrences = 0;
      for (int shard = 0; shard < rows.length; shard++) {
        // Shards differ here if one has no such field, or belongs to another collection.
        if (rows[shard][starts[shard]] == terms) {
          docFreq += rows[shard][starts[shard] + offsetOf(term)];
          occurrences += rows[shard][starts[shard] + offsetOf(term) + 1];
        }
      }
      Sum sum = new Sum(docFreq, occurrences);
      rarest = term == 0 || rarest.exceeds(sum) ? sum : rarest;
    }
    return rarest;
  }
}
