package org.senserank.evaluation.facets;

import java.util.List;
import org.senserank.evaluation.data.Topic;

/**
 * How many of some hits have the gold sense that they are meant to have.
 *
 * @param labelled the hits that have any gold sense; the others are not judged
 */
record Purity(int right, int labelled) {
  static final Purity NONE = new Purity(0, 0);

  static Purity of(Topic topic, List<Integer> hits, int sense) {
    int[] senses =
        hits.stream().mapToInt(topic::senseOf).filter(each -> each != Topic.UNLABELLED).toArray();
    int right = 0;
    for (int each : senses) {
      right += each == sense ? 1 : 0;
    }
    return new Purity(right, senses.length);
  }

  /** The gold sense that most of the hits have, or {@link Topic#UNLABELLED} if none has one. */
  static int commonestSense(Topic topic, List<Integer> hits) {
    int commonest = Topic.UNLABELLED;
    int most = 0;
    for (int sense = 0; sense < topic.senses().size(); sense++) {
      int count = of(topic, hits, sense).right;
      if (count > most) {
        most = count;
        commonest = sense;
      }
    }
    return commonest;
  }

  Purity plus(Purity other) {
    return new Purity(right + other.right, labelled + other.labelled);
  }

  /** NaN if no hit is labelled. */
  double share() {
    return (double) right / labelled;
  }
}
