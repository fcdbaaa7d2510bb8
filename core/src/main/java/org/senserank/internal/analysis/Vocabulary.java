package org.senserank.internal.analysis;

import java.util.List;
import org.senserank.TermStatistics;

/** The terms that two or more results share, numbered from 0, and how telling each one is. */
public final class Vocabulary {
  /** The number of a token that is no evidence, or whose term no other result has. */
  public static final int UNSHARED = -1;

  private final int[] numbersByToken;
  private final int[] terms;
  private final int[] holders;
  private final Rarity rarity;
  private int holdings;
  private float usualRarity;

  Vocabulary(Corpus corpus, byte[] roles, TermStatistics statistics) {
    int[] holdersOfTerm = countHolders(corpus, roles);
    int[] numbers = new int[corpus.termCount()];
    int size = 0;
    for (int term = 0; term < numbers.length; term++) {
      int shared = holdersOfTerm[term] > 1 ? 1 : 0;
      numbers[term] = size | (shared - 1);
      size += shared;
    }
    terms = new int[size];
    holders = new int[size];
    String[] words = new String[size];
    for (int term = 0; term < numbers.length; term++) {
      int number = numbers[term];
      if (number != UNSHARED) {
        terms[number] = term;
        words[number] = corpus.spelling(term);
        holders[number] = holdersOfTerm[term];
        holdings += holdersOfTerm[term];
      }
    }
    numbersByToken = new int[corpus.tokenCount()];
    for (int token = 0; token < numbersByToken.length; token++) {
      numbersByToken[token] =
          Role.isEvidence(roles[token]) ? numbers[corpus.term(token)] : UNSHARED;
    }
    rarity = new Rarity(List.of(words), holders, corpus.documentCount(), statistics);
    for (int number = 0; number < size; number++) {
      usualRarity += rarity.of(number) / size;
    }
  }

  private static int[] countHolders(Corpus corpus, byte[] roles) {
    int[] holders = new int[corpus.termCount()];
    int[] lastHolder = new int[corpus.termCount()];
    for (int hit = 0; hit < corpus.documentCount(); hit++) {
      int end = corpus.firstTokenOfDocument(hit + 1);
      for (int token = corpus.firstTokenOfDocument(hit); token < end; token++) {
        int term = corpus.term(token);
        if (Role.isEvidence(roles[token])) {
          // 1 unless this result was counted already; a branch here would often be mispredicted.
          holders[term] += (lastHolder[term] - hit - 1) >>> 31;
          lastHolder[term] = hit + 1;
        }
      }
    }
    return holders;
  }

  public int size() {
    return terms.length;
  }

  /** The number of a token's term, or {@link #UNSHARED}. */
  public int numberAt(int token) {
    return numbersByToken[token];
  }

  /** The term of the corpus that has this number. */
  public int term(int number) {
    return terms[number];
  }

  /** How many results hold the term. */
  public int holders(int number) {
    return holders[number];
  }

  /** The holders of all terms, added up. */
  public int holdings() {
    return holdings;
  }

  /** Near 0 for a word that the whole collection uses, 1 for one that only these results do. */
  public float rarity(int number) {
    return rarity.of(number);
  }

  /** The mean rarity of the shared terms, which falls as the collection grows. */
  public float usualRarity() {
    return usualRarity;
  }

  public boolean knowsCommonWords() {
    return rarity.isInformed();
  }
}
