package org.senserank.signals;

import org.senserank.text.Corpus;

/** Results are alike when they share rare words. There is one column for each shared term. */
final class TermsSignal {
  private static final float TEXT_COUNT = 1;

  /** A title says what the page is about. Any passage this short is taken for one. */
  private static final float TITLE_COUNT = 1.7f;

  private static final int LONGEST_TITLE = 80;

  /** Not 0: the kind of site that a page is on still hints at its sense. */
  private static final float BOILERPLATE_COUNT = 0.5f;

  private static final float PATH_COUNT = 0.6f;

  /** What a word right beside the query counts on top: "jaguar dealer" is about the car. */
  private static final float BESIDE_QUERY = 0.7f;

  /** The value of one more column: results that write "jaguar" mean the noun and not a name. */
  private static final float LOWER_CASE_QUERY = 0.5f;

  private TermsSignal() {}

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
      for (int nth = 0; nth < counts.size(); nth++) {
        int number = counts.column(nth);
        features.add(number, (float) Math.sqrt(counts.sum(number)) * vocabulary.rarity(number));
      }
      if (lowerCaseQuery) {
        features.add(vocabulary.size(), LOWER_CASE_QUERY);
      }
      features.endRow();
      counts.clear();
      hits.pace(hit);
    }
    return features;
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
        counts.add(number, role == Role.PATH ? PATH_COUNT : BOILERPLATE_COUNT);
      }
    }
    return lowerCaseQuery;
  }
}
