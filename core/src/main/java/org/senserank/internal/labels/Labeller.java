package org.senserank.internal.labels;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.Role;
import org.senserank.internal.analysis.StopWords;

/** Names the clusters of one result list. No label is given twice, so name the largest first. */
public final class Labeller {
  private static final int SEEDS = 4;
  private static final int MOST_LABELS = 10;
  private static final int MOST_TRIES = 200;

  /** This many members show a cluster's wording as well as all would. */
  private static final int MOST_MEMBERS = 48;

  private final Hits hits;
  private final Corpus corpus;
  private final KeyTerms keyTerms;
  private final boolean[] seeds;
  private final Set<Long> takenTerms = new HashSet<>();
  private final Set<String> takenTexts = new HashSet<>();
  private final int maxLabels;
  private int unnamed;

  /** With {@code maxLabels} 0, a cluster gets as many labels as it needs. */
  public Labeller(Hits hits, int maxLabels) {
    this.maxLabels = maxLabels;
    this.hits = hits;
    corpus = hits.corpus();
    keyTerms = new KeyTerms(hits);
    seeds = new boolean[corpus.termCount()];
  }

  /** At least one label, best first. A cluster with no usable word gets a number. */
  public List<String> label(int[] members) {
    int wanted = Math.min(MOST_LABELS, Math.max(1, maxLabels));
    int[] sample = new int[Math.min(members.length, MOST_MEMBERS)];
    Arrays.setAll(sample, i -> members[(int) ((long) i * members.length / sample.length)]);
    keyTerms.read(sample, members.length);
    List<String> labels = new ArrayList<>();
    // The first label must not depend on how many are wanted, so further seeds come in later.
    pickAround(keyTerms.best(SEEDS), sample, 1, labels);
    if (labels.size() < wanted) {
      pickAround(keyTerms.best(SEEDS * (wanted + 2)), sample, wanted, labels);
    }
    if (labels.isEmpty()) {
      pick(term -> true, Arrays.copyOf(sample, Math.min(3, sample.length)), 1, labels);
    }
    hits.checkCancelled();
    return labels.isEmpty() ? List.of("Group " + ++unnamed) : labels;
  }

  private void pickAround(int[] numbers, int[] sample, int wanted, List<String> labels) {
    for (int number : numbers) {
      seeds[hits.vocabulary().term(number)] = true;
    }
    pick(term -> seeds[term], sample, wanted, labels);
    for (int number : numbers) {
      seeds[hits.vocabulary().term(number)] = false;
    }
  }

  private void pick(IntPredicate isSeed, int[] sample, int wanted, List<String> labels) {
    List<Phrase> phrases = Phrases.around(isSeed, sample, hits, keyTerms);
    float[] scores = new float[phrases.size()];
    for (int i = 0; i < scores.length; i++) {
      scores[i] = phrases.get(i).score();
    }
    for (int left = Math.min(scores.length, MOST_TRIES);
        labels.size() < wanted && left > 0;
        left--) {
      Phrase best = phrases.get(takeBest(scores));
      String text = best.text(corpus);
      // Without its possessive, "Allen's" is a German stop word.
      if (saysSomethingNew(best, labels)
          && !StopWords.inAnyLanguage(text)
          && !takenTerms.contains(best.key)
          && takenTexts.add(text.toLowerCase(corpus.locale()))) {
        takenTerms.add(best.key);
        labels.add(text);
      }
    }
  }

  /** The place of the highest score, which is then struck out. */
  private static int takeBest(float[] scores) {
    int best = 0;
    for (int i = 1; i < scores.length; i++) {
      best = scores[i] > scores[best] ? i : best;
    }
    scores[best] = -1;
    return best;
  }

  /** Whether it has a real word beyond the query, and none of the cluster's earlier labels do. */
  private boolean saysSomethingNew(Phrase phrase, List<String> earlier) {
    String passage = corpus.passage(phrase.sentence);
    boolean meaningful = false;
    for (int token = phrase.firstToken; token < phrase.firstToken + phrase.length; token++) {
      if (hits.role(token) != Role.QUERY) {
        int term = corpus.term(token);
        for (String label : earlier) {
          if (Arrays.stream(corpus.termsOf(label)).anyMatch(used -> used == term)) {
            return false;
          }
        }
        meaningful |= isWord(passage.substring(corpus.start(token), corpus.end(token)));
      }
    }
    return meaningful;
  }

  private static boolean isWord(String written) {
    int first = written.codePointAt(0);
    boolean longEnough = written.length() > 1 || Character.isIdeographic(first);
    return longEnough && Character.isLetter(first) && !StopWords.inAnyLanguage(written);
  }
}
