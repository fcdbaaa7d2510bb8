package org.senserank.internal.signals;

import java.util.Arrays;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Document;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.Role;
import org.senserank.internal.analysis.Vocabulary;
import org.senserank.internal.math.RowSums;

/** Results are alike when they share rare words. There is one column for each shared term. */
public final class TermsSignal implements SignalSource {
  private static final float TEXT_COUNT = 1;

  /** A title says what the page is about. Any passage this short is taken for one. */
  private static final float TITLE_COUNT = 1.7f;

  private static final int LONGEST_TITLE = 80;

  /** Not 0: the kind of site that a page is on still hints at its sense. */
  private static final float BACKGROUND_COUNT = 0.5f;

  private static final float PATH_COUNT = 0.6f;

  /** What a word right beside the query counts on top: "jaguar dealer" is about the car. */
  private static final float BESIDE_QUERY = 0.7f;

  /** The value of one more column: results that write "jaguar" mean the noun and not a name. */
  private static final float LOWER_CASE_QUERY = 0.65f;

  /** Any two full pages share dozens of words, so a page counts as no more than a long snippet. */
  private static final int MOST_TERMS = 40;

  @Override
  public boolean hasInput(Document document) {
    return true;
  }

  @Override
  public Features read(Hits hits, TermRows terms) {
    return terms.get();
  }

  static SparseFeatures of(Hits hits) {
    Corpus corpus = hits.corpus();
    Vocabulary vocabulary = hits.vocabulary();
    SparseFeatures features =
        new SparseFeatures(hits.size(), vocabulary.holdings() + hits.size(), true);
    RowSums counts = new RowSums(vocabulary.size());
    for (int hit = 0; hit < hits.size(); hit++) {
      boolean lowerCaseQuery = false;
      for (int sentence = corpus.firstSentence(hit);
          sentence < corpus.firstSentence(hit + 1);
          sentence++) {
        lowerCaseQuery |= count(hits, sentence, counts);
      }
      addKeyTerms(hits, counts, features);
      if (lowerCaseQuery && vocabulary.size() > 0) {
        features.add(vocabulary.size(), LOWER_CASE_QUERY * vocabulary.usualRarity());
      }
      features.endRow();
      counts.clear();
      hits.checkCancelledAt(hit);
    }
    return features;
  }

  /** Adds a result's terms to its row; only the most salient ones if it has many. */
  private static void addKeyTerms(Hits hits, RowSums counts, SparseFeatures features) {
    float least = 0;
    if (counts.size() > MOST_TERMS) {
      float[] saliences = new float[counts.size()];
      for (int nth = 0; nth < saliences.length; nth++) {
        saliences[nth] = salience(hits, counts, counts.column(nth));
      }
      Arrays.sort(saliences);
      least = saliences[saliences.length - MOST_TERMS];
    }
    for (int nth = 0; nth < counts.size(); nth++) {
      int number = counts.column(nth);
      if (least == 0 || salience(hits, counts, number) >= least) {
        features.add(
            number, (float) Math.sqrt(counts.sum(number)) * hits.vocabulary().rarity(number));
      }
    }
  }

  private static float salience(Hits hits, RowSums counts, int number) {
    Vocabulary vocabulary = hits.vocabulary();
    float absent = 1 - (vocabulary.holders(number) - 1f) / hits.size();
    return counts.sum(number) * vocabulary.rarity(number) * absent * absent;
  }

  /** Adds a sentence's terms to the counts, and tells whether it has the query in lower case. */
  private static boolean count(Hits hits, int sentence, RowSums counts) {
    Corpus corpus = hits.corpus();
    Vocabulary vocabulary = hits.vocabulary();
    String passage = corpus.passage(sentence);
    float contentCount = passage.length() <= LONGEST_TITLE ? TITLE_COUNT : TEXT_COUNT;
    int first = corpus.firstToken(sentence);
    int end = corpus.firstToken(sentence + 1);
    boolean lowerCaseQuery = false;
    for (int token = first; token < end; token++) {
      byte role = hits.role(token);
      int number = vocabulary.numberAt(token);
      if (number == Vocabulary.UNSHARED) {
        lowerCaseQuery |=
            role == Role.QUERY && Character.isLowerCase(passage.charAt(corpus.start(token)));
      } else if (role == Role.CONTENT) {
        boolean beside =
            (token > first && hits.role(token - 1) == Role.QUERY)
                || (token + 1 < end && hits.role(token + 1) == Role.QUERY);
        counts.add(number, beside ? contentCount + BESIDE_QUERY : contentCount);
      } else {
        counts.add(number, role == Role.PATH ? PATH_COUNT : BACKGROUND_COUNT);
      }
    }
    return lowerCaseQuery;
  }
}
