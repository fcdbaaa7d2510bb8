package org.senserank.signals;

import java.util.Arrays;
import org.senserank.text.Corpus;
import org.senserank.topics.Significance;
import org.senserank.topics.TopicDetector;
import org.senserank.topics.TopicSettings;
import org.senserank.topics.Topics;

/**
 * Results are alike when they draw on the same term-graph topics, which can join two results that
 * share no word.
 */
final class TopicsSignal {
  private static final int MEASURE = 1;
private static final int NORMALISE = 0;
private static final double SIZE_POWER = 0.5;
private static final double SUM_POWER = 1;
  private static final int MIN_SHARED = 2;
  private static final int NEIGHBOURS = 4;
  private static final int WALK = 1;
  private static final int REMOVAL = 0;
  private static final int PERSONAL = 0;
  private static final int ATTACH = 1;
  private static final int BY_DOCUMENT = 0;
  private static final double STOP = 0.3;
  private static final double RANK_POWER = 0;

  /** A sample of this many tokens shows the topics as well as all of them would. */
  private static final int MOST_TOKENS = 20_000;

  private TopicsSignal() {}

  /** One column for each topic: how much of the result's term weight falls in it. */
  static SparseFeatures of(Hits hits, SparseFeatures terms) {
    Topics topics = detect(hits);
    int shared = hits.vocabulary().size();
    SparseFeatures features = new SparseFeatures(hits.size(), hits.size() * 6, NORMALISE > 0);
    int[] sizes = new int[topics.count()];
    for (int number = 0; number < shared; number++) { if (topics.topic(number) >= 0) sizes[topics.topic(number)]++; }
    RowSums sums = new RowSums(topics.count());
    for (int hit = 0; hit < hits.size(); hit++) {
      for (int entry = terms.rowStart(hit); entry < terms.rowStart(hit + 1); entry++) {
        int number = terms.column(entry);
        if (number < shared && topics.topic(number) != Topics.NONE) {
          sums.add(
              topics.topic(number),
              terms.value(entry) * (float) Math.pow(topics.rank(number), RANK_POWER));
        }
      }
      double length = 0;
 for (int entry = terms.rowStart(hit); entry < terms.rowStart(hit + 1); entry++) length += terms.value(entry) * terms.value(entry);
 for (int nth = 0; nth < sums.size(); nth++) {
        features.add(sums.column(nth), (float) (Math.pow(sums.sum(sums.column(nth)) / Math.sqrt(length), SUM_POWER) / Math.pow(sizes[sums.column(nth)], SIZE_POWER)));
      }
      features.endRow();
      sums.clear();
    }
    return features;
  }

  @SuppressWarnings("EnumOrdinal")
  private static Topics detect(Hits hits) {
    Corpus corpus = hits.corpus();
    Vocabulary vocabulary = hits.vocabulary();
    int step = 1 + corpus.tokenCount() / MOST_TOKENS;
    int[] starts = new int[corpus.sentenceCount() / step + 2];
    int[] terms = new int[corpus.tokenCount()];
    int sentences = 0;
    int size = 0;
    int hit = 0;
    for (int sentence = 0; sentence < corpus.sentenceCount(); sentence += step) {
      for (int token = corpus.firstToken(sentence);
          token < corpus.firstToken(sentence + 1);
          token++) {
        int number = vocabulary.numberOf(corpus.term(token));
        if (number != Vocabulary.UNSHARED && hits.role(token) == Role.CONTENT) {
          terms[size++] = number;
        }
      }
      while (corpus.firstSentence(hit + 1) <= sentence) {
        hit++;
      }
      if (BY_DOCUMENT == 0 || sentence + 1 == corpus.firstSentence(hit + 1)) {
        starts[++sentences] = size;
      }
    }
    double[] teleport = new double[vocabulary.size()];
    Arrays.setAll(
        teleport,
        number ->
            PERSONAL == 0
                ? 1
                : PERSONAL == 1 ? vocabulary.rarity(number) : 1.05 - vocabulary.rarity(number));
    TopicSettings settings =
        new TopicSettings(
            new TopicSettings.Edges(Significance.values()[MEASURE], 0, MIN_SHARED, NEIGHBOURS, 16),
            TopicSettings.Walk.values()[WALK],
            TopicSettings.Removal.values()[REMOVAL],
            1.5,
            STOP,
            ATTACH > 0);
    return TopicDetector.detect(
        vocabulary.size(),
        Arrays.copyOf(starts, sentences + 1),
        Arrays.copyOf(terms, size),
        settings,
        teleport,
        null,
        hits.options().checkpoint());
  }
}
