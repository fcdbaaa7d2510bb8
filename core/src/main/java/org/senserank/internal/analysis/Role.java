package org.senserank.internal.analysis;

/** What a token is to the clustering. Bytes, as there is one for each token. */
public final class Role {
  /** An ordinary word of a title or text. */
  public static final byte CONTENT = 0;

  /** A word of {@link Boilerplate}: weak evidence, and never a label. */
  public static final byte BOILERPLATE = 1;

  /** A word far from the query in {@link LongTexts}. */
  public static final byte BACKGROUND = 2;

  /** A word of the URL's path. */
  public static final byte PATH = 3;

  /** A word of the query: no evidence, but it may stand in a label beside other words. */
  public static final byte QUERY = 4;

  /**
   * A word that the user banned, or one that says nothing: see {@link SetPhrases} and {@link
   * NameTails}.
   */
  public static final byte EXCLUDED = 5;

  private Role() {}

  public static boolean isEvidence(byte role) {
    return role < QUERY;
  }
}
