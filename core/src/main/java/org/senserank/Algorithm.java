package org.senserank;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The clustering algorithms. All are safe to call from many threads at once. */
public enum Algorithm {
  /** Fuses every {@link Signal}, embeds the results spectrally and merges them into senses. */
  SENSE_RANK("SenseRank"),
  /** Kubek and Unger's term-graph topics alone: each result joins its strongest topic. */
  TERM_TOPICS("TermTopics"),
  /** Moreno and Dias's spectral clustering on the Jensen-Shannon kernel of link ranks. */
  PRSC("PRSC"),
  /** Moreno and Dias's parts of equal size, in order of link rank. */
  PRSIM("PRSim"),
  /** Textbook spectral clustering on tf-idf, Moreno and Dias's content baseline. */
  TEXT_SC("TextSC");

  /** The most results that one call takes. */
  public static final int MAX_RESULTS = 100_000;

  private final String key;

  Algorithm(String key) {
    this.key = key;
  }

  /** The algorithm with this {@link #key}, in any letter case. */
  public static Optional<Algorithm> named(String name) {
    return Arrays.stream(values()).filter(each -> each.key.equalsIgnoreCase(name)).findFirst();
  }

  /** The name that users write, as in {@code clustering.algorithm}. */
  public String key() {
    return key;
  }

  /**
   * Groups and labels results. The same results give the same clusters in any order.
   *
   * @throws IllegalArgumentException past {@link #MAX_RESULTS}, or if vectors differ in length
   */
  public Clustering cluster(List<SearchResult> results, Options options) {
    if (results.size() > MAX_RESULTS) {
      throw new IllegalArgumentException(
          "At most " + MAX_RESULTS + " results can be clustered, not " + results.size());
    }
    return new Pipeline(this, results, options).run();
  }
}
