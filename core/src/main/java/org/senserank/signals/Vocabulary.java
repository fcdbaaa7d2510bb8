package org.senserank.signals;

import java.util.ArrayList;
import java.util.List;
import org.senserank.TermStatistics;
import org.senserank.text.Corpus;

/** The terms that two or more results share, numbered from 0, and how telling each one is. */
public final class Vocabulary {
  /** The number of a term that is not shared. */
  public static final int UNSHARED = -1;

  private final int[] numbers;
  private final int[] terms;
  private final int[] holders;
  private final float[] rarities;

  Vocabulary(Hits hits) {
    Corpus corpus = hits.corpus();
    int[] holdersOfTerm = countHolders(hits);
    numbers = new int[corpus.termCount()];
    List<String> words = new ArrayList<>();
    for (int term = 0; term < numbers.length; term++) {
      numbers[term] = holdersOfTerm[term] > 1 ? words.size() : UNSHARED;
      if (numbers[term] != UNSHARED) {
        words.add(corpus.spelling(term));
      }
    }
    terms = new int[words.size()];
    holders = new int[words.size()];
    for (int term = 0; term < numbers.length; term++) {
      if (numbers[term] != UNSHARED) {
        terms[numbers[term]] = term;
        holders[numbers[term]] = holdersOfTerm[term];
      }
    }
    TermStatistics statistics = hits.options().statistics();
    rarities = Rarity.of(words, holders, hits.size(), statistics);
  }

  private static int[] countHolders(Hits hits) {
    Corpus corpus = hits.corpus();
    int[] holders = new int[corpus.termCount()];
    int[] lastHolder = new int[corpus.termCount()];
    for (int hit = 0; hit < hits.size(); hit++) {
      int end = corpus.firstTokenOfDocument(hit + 1);
      for (int token = corpus.firstTokenOfDocument(hit); token < end; token++) {
        int term = corpus.term(token);
        if (Role.isEvidence(hits.role(token))) {
          holders[term] += lastHolder[term] == hit + 1 ? 0 : 1;
          lastHolder[term] = hit + 1;
        }
      }
    }
    return holders;
  }

  public int size() {
    return terms.length;
  }

  /** The number that a term of the corpus has here, or {@link #UNSHARED}. */
  public int numberOf(int term) {
    return numbers[term];
  }

  /** The term of the corpus that has this number. */
  public int term(int number) {
    return terms[number];
  }

  /** How many results hold the term. */
  public int holders(int number) {
    return holders[number];
  }

  /** From 0 for a word that the whole collection uses, to 1 for one that only these results do. */
  public float rarity(int number) {
    return rarities[number];
  }
}
