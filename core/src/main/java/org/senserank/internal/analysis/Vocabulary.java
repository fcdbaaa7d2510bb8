package org.senserank.internal.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The terms that two or more results share, numbered from 0, and how telling each one is. */
public final class Vocabulary {
  /** The number of a token that is no evidence, or whose term no other result has. */
  public static final int UNSHARED = -1;

  private final int[] numbersByToken;
  private final int[] numbersByTerm;
  private final int[] terms;
  private final int[] holders;
  private final Rarity rarity;

  private Vocabulary(
      int[] numbersByToken, int[] numbersByTerm, int[] terms, int[] holders, Rarity rarity) {
    this.numbersByToken = numbersByToken;
    this.numbersByTerm = numbersByTerm;
    this.terms = terms;
    this.holders = holders;
    this.rarity = rarity;
  }

  static Vocabulary of(Corpus corpus, byte[] roles, DocFreqs.Source collection) {
    int[] holdersOfTerm = countHolders(corpus, roles);
    int[] terms =
        IntStream.range(0, holdersOfTerm.length).filter(term -> holdersOfTerm[term] > 1).toArray();
    int[] numbers = new int[holdersOfTerm.length];
    Arrays.fill(numbers, UNSHARED);
    int[] holders = new int[terms.length];
    String[] words = new String[terms.length];
    for (int number = 0; number < terms.length; number++) {
      numbers[terms[number]] = number;
      holders[number] = holdersOfTerm[terms[number]];
      words[number] = corpus.spelling(terms[number]);
    }
    int[] numbersByToken = new int[corpus.tokenCount()];
    for (int token = 0; token < numbersByToken.length; token++) {
      numbersByToken[token] =
          Role.isEvidence(roles[token]) ? numbers[corpus.term(token)] : UNSHARED;
    }
    Rarity rarity = Rarity.of(List.of(words), holders, corpus.documentCount(), collection);
    return new Vocabulary(numbersByToken, numbers, terms, holders, rarity);
  }

  private static int[] countHolders(Corpus corpus, byte[] roles) {
    int[] holders = new int[corpus.termCount()];
    int[] lastHolder = new int[corpus.termCount()];
    Arrays.fill(lastHolder, -1);
    for (int hit = 0; hit < corpus.documentCount(); hit++) {
      int end = corpus.firstTokenOfDocument(hit + 1);
      for (int token = corpus.firstTokenOfDocument(hit); token < end; token++) {
        int term = corpus.term(token);
        if (Role.isEvidence(roles[token]) && lastHolder[term] != hit) {
          holders[term]++;
          lastHolder[term] = hit;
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

  /** The number of a term of the corpus, or {@link #UNSHARED}. */
  public int number(int term) {
    return numbersByTerm[term];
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
    return Arrays.stream(holders).sum();
  }

  /** Near 0 for a word that the whole collection uses, 1 for one that only these results do. */
  public float rarity(int number) {
    return rarity.at(number);
  }

  /** How many of the collection's documents hold the term; at least its {@link #holders}. */
  public long docFreq(int number) {
    return Math.max(holders[number], rarity.docFreqs().counts()[number]);
  }

  /** The number of documents in the collection; 0 if there is none. */
  public long collectionSize() {
    return rarity.docFreqs().documents();
  }

  /** The mean rarity of the shared terms, which falls as the collection grows. */
  public float usualRarity() {
    return rarity.mean();
  }

  /** Whether the collection holds enough besides the results to show which words are common. */
  public boolean knowsCommonWords() {
    return rarity.isInformed();
  }
}
