package org.senserank.internal.labels;

/**
 * What the model is told of a sense and a possible name for it. A change here needs a new version
 * of the model file.
 */
@SuppressWarnings("EnumOrdinal") // Their order is part of that format.
public enum SenseFeature {
  /** The share of the sense that holds the name. */
  COVERAGE,
  /** The share of the sense that the name's best set of members takes in. */
  COVERAGE_BY_MEMBERS,
  /** The share of the sense that holds the name's rarest word. */
  COVERAGE_BY_WORD,
  COVERAGE_IN_TITLES,
  /** The share of the name's holders that have the sense. */
  PRECISION,
  PRECISION_OF_MEMBERS,
  /** The F1 of its members against the sense, as a share of the best name's. */
  MATCH_AGAINST_BEST,
  WORDING,
  LOG_CREDIT,
  HAS_QUERY_WORD,
  MENTIONS_BESIDE_QUERY,
  LOG_LIFT_NEAR_QUERY,
  MENTIONS_CAPITALISED,
  EARLINESS,
  ONE_OWN_WORD,
  LOG_SIZE,
  SHARE_OF_LIST,
  MEAN_STRENGTH,
  COHESION,
  QUERY_FOCUS,
  MEMBERS_WITH_QUERY_IN_TITLE,
  /** The share of the members that write the query with a capital only, as a name. */
  MEMBERS_WITH_QUERY_AS_NAME,

  /** The chance that the name is true, which is estimated from the features above. */
  TRUTH;

  static final int OF_NAME = TRUTH.ordinal();

  static final int ALL = values().length;
}
