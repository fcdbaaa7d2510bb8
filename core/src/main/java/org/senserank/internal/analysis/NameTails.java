package org.senserank.internal.analysis;

import java.util.Set;

/**
 * Finds what is only the end of different names, as 学院 is in 青葉学院 and 北山学院. Japanese and Korean are
 * read as nouns, so two tokens that touch are parts of one compound.
 */
final class NameTails {
  private static final Set<String> LANGUAGES = Set.of("ja", "ko");

  private NameTails() {}

  /**
   * Excludes a word that never begins a compound, where it follows one that no other result has.
   */
  static void mark(Corpus corpus, byte[] roles) {
    if (!LANGUAGES.contains(corpus.locale().getLanguage())) {
      return;
    }
    boolean[] begins = new boolean[corpus.termCount()];
    for (int token = 0; token < roles.length; token++) {
      begins[corpus.term(token)] |= !touchesPrevious(corpus, token);
    }
    int[] docFreqs = Vocabulary.countHolders(corpus, roles);
    for (int token = 0; token < roles.length; token++) {
      if (Role.isEvidence(roles[token])
          && !begins[corpus.term(token)]
          && docFreqs[corpus.term(token - 1)] == 1) {
        roles[token] = Role.EXCLUDED;
      }
    }
  }

  private static boolean touchesPrevious(Corpus corpus, int token) {
    return corpus.gap(token) == Gap.NONE && corpus.start(token) == corpus.end(token - 1);
  }
}
