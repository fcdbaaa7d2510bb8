package org.senserank.internal.labels;

import java.util.EnumSet;
import java.util.Set;

/**
 * What the model is told of a phrase. No feature names a word of any language. A holder is a result
 * that has the phrase, and its own words are those besides the query's. Shares run from 0 to 1. A
 * change here needs a new version of the model file.
 */
@SuppressWarnings("EnumOrdinal") // Their order is part of that format.
public enum Feature {
  // Cheap enough to compute for every phrase of a list.
  LOG_DOC_FREQ,
  SHARE_OF_LIST,
  HOLDERS_WITH_IT_IN_TITLE,
  LOG_TITLES,
  HOLDERS_THAT_REPEAT_IT,
  LOG_MENTIONS_PER_HOLDER,
  /** Near 1 if the holders have it among their first words. */
  EARLINESS,
  /** Its tf-idf in the holders, against that of all their words. */
  SALIENCE,
  ONE_OWN_WORD,
  OVER_TWO_OWN_WORDS,
  HAS_QUERY_WORD,
  /** Its holders, as a share of those of its rarest word. */
  COLLOCATION,
  MENTIONS_BESIDE_QUERY,
  /** Holders that have it in one sentence with the query. */
  LOG_HOLDERS_NEAR_QUERY,
  /** How much likelier it is than other words to share a sentence with the query. */
  LOG_LIFT_NEAR_QUERY,
  /** How much more the results are about the query where it is mentioned, than the usual one. */
  QUERY_FOCUS_AT_MENTIONS,
  /** The share of the query's mentions that are in its holders, as in a relevance model. */
  RELEVANCE_OF_HOLDERS,
  /** Its weight in that model. */
  LOG_RELEVANCE,
  MENTIONS_IN_TITLES,
  MENTIONS_AFTER_A_WORD,
  MENTIONS_BEFORE_A_WORD,
  MENTIONS_CAPITALISED,
  MENTIONS_IN_BOILERPLATE,
  /** The share of its mentions that go on in the commonest way. */
  FRAGMENT_ON_RIGHT,
  IDF_OF_RAREST_WORD,
  IDF_OF_COMMONEST_WORD,
  /** How much commoner its rarest word is in the list than in the collection. */
  LOG_LIFT,
  /** How often the collection has its words in titles, for each time that it has them at all. */
  HIGHEST_TITLE_RATIO,
  LOWEST_TITLE_RATIO,
  /** How often a document of the collection repeats its words. */
  HIGHEST_BURSTINESS,
  LOWEST_BURSTINESS,
  /** The lift of the word that the list has least more often than the collection. */
  LOWEST_LOG_LIFT,
  VAGUE_WORDS,
  ENDS_LIKE_NO_NOUN,

  // Computed for the shortlist. A member is a holder that mentions the phrase often enough.
  LOG_SCREEN_SCORE,
  SCREEN_SCORE_AGAINST_BEST,
  /** The screen's score of the best longer phrase that has it inside, against its own. */
  LONGER_PHRASE_SCORE,
  /** The same for the best shorter phrase inside it. */
  SHORTER_PHRASE_SCORE,
  FRAGMENT_ON_LEFT,
  VARIETY_ON_LEFT,
  VARIETY_ON_RIGHT,
  MENTIONS_AFTER_DETERMINER,
  MENTIONS_LIKE_VERB,
  MENTIONS_BEFORE_PUNCTUATION,
  MENTIONS_AFTER_PUNCTUATION,
  MENTIONS_AS_WHOLE_TITLE,
  MENTIONS_CUT_FROM_COMPOUND,
  MENTIONS_IN_UPPER_CASE,
  /** The share of its mentions that are spelt otherwise than the first, as nouns' plurals are. */
  MENTIONS_INFLECTED,
  MENTIONS_IN_PLURAL,
  ENDS_LIKE_GERUND,
  ENDS_LIKE_NOUN,
  ENDS_WITH_QUERY_WORD,
  /** It is the query and then a vague word, as "backup tool" is. */
  QUERY_WITH_VAGUE_HEAD,
  /** Mentions in a text that has no space at all, such as the name of a package. */
  MENTIONS_IN_ONE_PIECE,
  HAS_STOP_WORD,
  HAS_FILLER,
  HAS_DIGITS,
  IS_IDENTIFIER,
  LOG_CHARS,
  HOLDERS_THAT_ARE_COPIES,
  LOG_MEMBERS,
  MEMBERS_SHARE_OF_LIST,
  MEMBERS_SHARE_OF_HOLDERS,
  MEMBERS_WITH_IT_IN_TITLE,
  SALIENCE_IN_MEMBERS,
  /** How much more alike the members are than any two results, without the phrase's own words. */
  COHESION,
  MEMBERS_WITH_QUERY_IN_TITLE,
  /** How much more the members are about the query than the other results are. */
  QUERY_FOCUS_OF_MEMBERS;

  /** Those that are 0 in a language for which the {@code Lexicon} has no grammar. */
  private static final Set<Feature> FROM_GRAMMAR =
      EnumSet.of(
          VAGUE_WORDS,
          QUERY_WITH_VAGUE_HEAD,
          ENDS_LIKE_NO_NOUN,
          MENTIONS_AFTER_DETERMINER,
          MENTIONS_LIKE_VERB,
          MENTIONS_IN_PLURAL,
          ENDS_LIKE_GERUND,
          ENDS_LIKE_NOUN,
          HAS_STOP_WORD,
          HAS_FILLER);

  static final int SCREENING = LOG_SCREEN_SCORE.ordinal();
  static final int ALL = values().length;

  /** A row's inputs as they would be in a language whose grammar is not known. */
  public static float[] withoutGrammar(float[] inputs) {
    float[] without = inputs.clone();
    FROM_GRAMMAR.forEach(feature -> without[feature.ordinal()] = 0);
    without[ALL + ListEvidence.KNOWS_GRAMMAR] = 0;
    return without;
  }
}
