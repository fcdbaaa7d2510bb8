package org.senserank.internal.labels;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.senserank.internal.math.Indexes;
import org.senserank.internal.phrases.Scope;

/**
 * Chooses the entries to browse: the senses that are sound and truly named, and then the best
 * topics one by one, each worth the less the more it repeats those before.
 */
public final class BrowseSelector {
  private static final int MAX_ENTRIES = 10;

  /** An entry with this share of the results narrows nothing. */
  private static final float NEARLY_ALL = 0.9f;

  // The least that the model must estimate for an entry to be shown. A phrase that names a sense
  // has the grouping
  // to speak for it, and so needs less merit.
  static final float MIN_TOPIC_MERIT = 0.4f;
  private static final float MIN_NAME_MERIT = 0.3f;
  private static final float MIN_SENSE_SCORE = 0.4f;
  private static final float MIN_NAME_TRUTH = 0.2f;

  /** What a topic loses if earlier entries hold all its members, or one has a word of its label. */
  private static final float OVERLAP_PENALTY = 0.3f;

  /** Past this Jaccard index, two entries give a visitor the same results under two names. */
  private static final float SAME_RESULTS = 0.75f;

  private final Pool pool;
  private final int maxEntries;
  private final int minSize;
  private final List<Candidate> topics = new ArrayList<>();
  private final float[] scores;
  private final List<Candidate> chosen = new ArrayList<>();
  private final BitSet covered = new BitSet();

  private BrowseSelector(Pool pool, int maxEntries, int minSize) {
    this.pool = pool;
    this.maxEntries = Math.min(MAX_ENTRIES, maxEntries);
    this.minSize = Math.max(minSize, pool.minTopicSize());
    for (Candidate topic : pool.topics()) {
      float minMerit = pool.senses().isSense(topic.members()) ? MIN_NAME_MERIT : MIN_TOPIC_MERIT;
      if (hasFitSize(topic) && isFitLabel(topic, minMerit)) {
        topics.add(topic);
      }
    }
    scores = new float[topics.size()];
    for (int nth = 0; nth < scores.length; nth++) {
      scores[nth] = topics.get(nth).score();
    }
  }

  /** At most so many entries of at least this size, largest first. */
  public static List<Entry> select(Pool pool, int maxEntries, int minSize) {
    BrowseSelector selector = new BrowseSelector(pool, maxEntries, minSize);
    pool.namedSenses().forEach(selector::considerSense);
    selector.chooseTopics();
    selector.chosen.sort(Comparator.comparingInt(candidate -> -candidate.members().length));
    return selector.chosen.stream().map(selector::entry).toList();
  }

  static boolean narrows(int size, Scope scope) {
    return size < NEARLY_ALL * scope.size();
  }

  private boolean hasFitSize(Candidate candidate) {
    int size = candidate.members().length;
    return size >= minSize && narrows(size, pool.scope());
  }

  /** A word that nearly all results hold is no label, however few of them repeat it. */
  private boolean isFitLabel(Candidate topic, float minMerit) {
    return !(topic instanceof Candidate.OfPhrase phrase)
        || (phrase.merit() >= minMerit && narrows(phrase.phrase().holders().size(), pool.scope()));
  }

  /** Shows a sense under its truest name that is fit and new, if the model trusts that. */
  private void considerSense(List<Candidate.OfSense> names) {
    for (Candidate.OfSense sense : names) {
      if (chosen.size() == maxEntries || !hasFitSize(sense) || sense.truth() < MIN_NAME_TRUTH) {
        return;
      }
      if (isFitLabel(sense.name(), MIN_NAME_MERIT) && !isRepeat(sense)) {
        if (sense.score() >= MIN_SENSE_SCORE) {
          choose(sense);
        }
        return;
      }
    }
  }

  private void chooseTopics() {
    while (chosen.size() < maxEntries) {
      int best = -1;
      float bestWorth = 0;
      for (int nth = 0; nth < scores.length; nth++) {
        if (scores[nth] > bestWorth) {
          float worth = scores[nth] * (1 - OVERLAP_PENALTY * coveredShare(topics.get(nth)));
          best = worth > bestWorth ? nth : best;
          bestWorth = Math.max(bestWorth, worth);
        }
      }
      if (best < 0) {
        return;
      }
      scores[best] = 0;
      if (!isRepeat(topics.get(best))) {
        choose(topics.get(best));
      }
    }
  }

  private float coveredShare(Candidate topic) {
    int count = 0;
    for (int hit : topic.members()) {
      count += covered.get(hit) ? 1 : 0;
    }
    return (float) count / topic.members().length;
  }

  private boolean isRepeat(Candidate candidate) {
    for (Candidate other : chosen) {
      if (Repeats.inWords(candidate, other)
          || Repeats.inSpelling(candidate.label(), other.label())) {
        return true;
      }
    }
    // The stemmer leaves "viruses" apart from "virus".
    String query = pool.list().hits.search().query().strip();
    return !query.isEmpty() && Repeats.inSpelling(candidate.label(), query);
  }

  private void choose(Candidate entry) {
    chosen.add(entry);
    for (int hit : entry.members()) {
      covered.set(hit);
    }
    for (int nth = 0; nth < scores.length; nth++) {
      scores[nth] *= scores[nth] > 0 ? novelty(topics.get(nth), entry) : 0;
    }
  }

  /** What is left of a topic's worth beside an entry: from 0 for a repeat to 1. */
  private static float novelty(Candidate topic, Candidate entry) {
    float shared = Indexes.sharedCount(topic.members(), entry.members());
    float size = topic.members().length;
    float jaccard = shared / (size + entry.members().length - shared);
    float inside = shared / size;
    float novelty = jaccard > SAME_RESULTS ? 0 : 1 - jaccard * jaccard;
    if (Repeats.sharedTerms(topic, entry) > 0) {
      novelty *= (1 - OVERLAP_PENALTY) * (1 - inside / 2);
    }
    // A topic with half of its members in a sense cuts across the senses, and keeps a quarter.
    return entry instanceof Candidate.OfSense ? novelty * (1 - 3 * inside * (1 - inside)) : novelty;
  }

  private Entry entry(Candidate candidate) {
    List<String> label = List.of(candidate.label());
    if (candidate instanceof Candidate.OfSense sense) {
      float[] strengths = pool.senses().strengths(sense.sense());
      return new Entry(label, sense.terms(), sense.members(), strengths, null);
    }
    float[] strengths = new float[candidate.members().length];
    Arrays.fill(strengths, 1);
    return new Entry(label, candidate.terms(), candidate.members(), strengths, candidate);
  }
}
