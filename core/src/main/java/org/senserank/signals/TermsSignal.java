package org.senserank.signals;

import org.senserank.text.Corpus;
import org.senserank.text.Gap;
import org.senserank.text.IdTable;

/** Results are alike when they share rare words. */
final class TermsSignal {
  /** What an occurrence counts, by {@link Role}: content, boilerplate, path. */
  private static final float BOILERPLATE_COUNT = 0.7f;

  private static final float PATH_COUNT = 0.5f;

  /** What a word right beside the query counts on top: "jaguar dealer" is about the car. */
  private static final float BESIDE_QUERY = 0.7f;

  private static final float LOWER_CASE_QUERY = 0.5f;
  private static final float SHORT_SENTENCE = 0.7f;
  private static final float PHRASE = 0f;
  private static final double TF_POWER = 0.5;

  private TermsSignal() {}

  static SparseFeatures of(Hits hits) {
    Corpus corpus = hits.corpus();
    Vocabulary vocabulary = hits.vocabulary();
    SparseFeatures features = new SparseFeatures(hits.size(), corpus.tokenCount() / 2, true);
    RowSums counts = new RowSums(vocabulary.size());
    IdTable phrases = new IdTable(PHRASE > 0 ? 1000 : 1);
    for (int hit = 0; hit < hits.size(); hit++) {
      boolean commonNoun = false;
      java.util.Set<Integer> seen = PHRASE > 0 ? new java.util.HashSet<>() : java.util.Set.of();
      for (int sentence = corpus.firstSentence(hit);
          sentence < corpus.firstSentence(hit + 1);
          sentence++) {
        int first = corpus.firstToken(sentence);
        int end = corpus.firstToken(sentence + 1);
        for (int token = first; token < end; token++) {
          byte role = hits.role(token);
          int number = vocabulary.numberOf(corpus.term(token));
          if (role == Role.QUERY) {
            commonNoun |=
                Character.isLowerCase(corpus.passage(sentence).charAt(corpus.start(token)));
          } else if (number != Vocabulary.UNSHARED && role != Role.EXCLUDED) {
            boolean beside =
                (token > first && hits.role(token - 1) == Role.QUERY)
                    || (token + 1 < end && hits.role(token + 1) == Role.QUERY);
            float count =
                role == Role.CONTENT
                    ? 1 + (beside ? BESIDE_QUERY : 0)
                    : role == Role.PATH ? PATH_COUNT : BOILERPLATE_COUNT;
            if (role == Role.CONTENT
                && sentence > 0
                && corpus.passageNumber(sentence)
                    == corpus.passageNumber(corpus.firstSentence(hit))) {
              count += SHORT_SENTENCE;
            }
            counts.add(number, count);
            if (PHRASE > 0 && role == Role.CONTENT && corpus.gap(token) <= Gap.STOP_WORDS) {
              int phrase = phrases.add(((long) corpus.term(token - 1) << 32) + corpus.term(token));
              if (seen.add(phrase)) {
                features.add(vocabulary.size() + 1 + phrase, PHRASE * vocabulary.rarity(number));
              }
            }
          }
        }
      }
      for (int nth = 0; nth < counts.size(); nth++) {
        int number = counts.column(nth);
        features.add(
            number, (float) Math.pow(counts.sum(number), TF_POWER) * vocabulary.rarity(number));
      }
      if (commonNoun) {
        features.add(vocabulary.size(), LOWER_CASE_QUERY);
      }
      features.endRow();
      counts.clear();
      hits.options().checkpoint().run();
    }
    return features;
  }
}
