package org.senserank.internal.labels;

import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.Vocabulary;
import org.senserank.internal.math.RowSums;

/** For each result, the shared terms that it mentions and how far it is about each. */
final class Subjects {
  private final int[] starts;
  private final int[] numbers;
  private final float[] aboutness;
  private final boolean[] besideQuery;

  Subjects(Hits hits, Mentions mentions) {

    Vocabulary vocabulary = hits.vocabulary();
    starts = new int[hits.size() + 1];
    numbers = new int[vocabulary.holdings()];
    aboutness = new float[numbers.length];
    besideQuery = new boolean[numbers.length];
    // By term: its latest entry, plus 1.
    int[] entries = new int[vocabulary.size()];
    int size = 0;
    for (int hit = 0; hit < hits.size(); hit++) {
      for (int nth = vocabulary.firstShared(hit); nth < vocabulary.firstShared(hit + 1); nth++) {
        int token = vocabulary.sharedToken(nth);
        if (mentions.weight(token) > 0) {
          int number = vocabulary.numberAt(token);
          if (entries[number] <= starts[hit]) {
            numbers[size] = number;
            entries[number] = ++size;
          }
          aboutness[entries[number] - 1] += mentions.weight(token);
          besideQuery[entries[number] - 1] |= mentions.isBesideQuery(token);
        }
      }
      starts[hit + 1] = size;
      hits.checkCancelledAt(hit);
    }
    for (int entry = 0; entry < size; entry++) {
      aboutness[entry] = Mentions.aboutness(aboutness[entry]);
    }
  }

  /** Adds 1 for each of a result's terms. */
  void addHolder(int hit, RowSums holders) {
    for (int entry = starts[hit]; entry < starts[hit + 1]; entry++) {
      holders.add(numbers[entry], 1);
    }
  }

  /** Adds how far a result is about each of its terms, and 1 for those beside the query. */
  void add(int hit, RowSums about, RowSums qualifiers) {
    for (int entry = starts[hit]; entry < starts[hit + 1]; entry++) {
      about.add(numbers[entry], aboutness[entry]);
      if (besideQuery[entry]) {
        qualifiers.add(numbers[entry], 1);
      }
    }
  }
}
