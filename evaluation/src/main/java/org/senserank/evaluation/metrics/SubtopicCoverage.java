package org.senserank.evaluation.metrics;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.senserank.evaluation.data.Topic;

/**
 * How early a ranking of a topic's results meets its senses. Only senses that have a result count.
 * Every gold label of a result counts, and an unlabelled result takes a place but adds no sense.
 */
public final class SubtopicCoverage {
  /** For each length from 0, the senses among that many first results. */
  private final int[] found;

  /** Takes every position of the topic's hits once. */
  public SubtopicCoverage(Topic topic, List<Integer> ranking) {
    found = new int[ranking.size() + 1];
    BitSet seen = new BitSet();
    for (int place = 0; place < ranking.size(); place++) {
      topic.gold().get(ranking.get(place)).forEach(seen::set);
      found[place + 1] = seen.cardinality();
    }
  }

  /** The coverage of the search engine's own order. */
  public static SubtopicCoverage ofEngine(Topic topic) {
    return new SubtopicCoverage(topic, IntStream.range(0, topic.hits().size()).boxed().toList());
  }

  /** Subtopic recall: the share of the senses that the first {@code k} results hold. */
  public double recallAt(int k) {
    return found[Math.min(k, found.length - 1)] / (double) senses();
  }

  /** Subtopic precision: senses per result in the shortest top of the list with this recall. */
  public double precisionAt(int recallPercent) {
    int length = 1;
    while (found[length] * 100L < (long) recallPercent * senses()) {
      length++;
    }
    return found[length] / (double) length;
  }

  private int senses() {
    return found[found.length - 1];
  }
}
