package org.senserank.internal.facets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.Role;
import org.senserank.internal.analysis.Vocabulary;

/**
 * Weighs words by the log odds that a result which holds one is in a sense, as naive Bayes does.
 *
 * <p>Only the presence of a word counts, anywhere in the text, since that is what an index's
 * postings tell of a result in the same way on every shard.
 */
public final class TellingWords {
  /** A result belongs to a sense only if the weights of its words add up to at least this. */
  public static final int THRESHOLD = 2;

  private static final int MAX_WEIGHT = 9;

  /** The words for all the senses of one level, and for any one: a filter must fit in a URL. */
  private static final int LEVEL_WORDS = 160;

  private static final int SENSE_WORDS = 64;

  /** Taken off the members that hold a word, as words are chosen for being frequent by luck too. */
  private static final double DISCOUNT = 0.5;

  /** A sense is taken to have this many more members, without the word. Small ones claim less. */
  private static final double UNSEEN_MEMBERS = 10;

  /** A word's rate in the collection counts as much as its rate in this many other results. */
  private static final double COLLECTION_RESULTS = 20;

  /** Any word turns up in another sense now and then. */
  private static final double LOWEST_RATE = 0.002;

  private final Hits hits;

  public TellingWords(Hits hits) {
    this.hits = hits;
  }

  /**
   * For each sense its words, as written and in lower case, with their weights; best first.
   *
   * @param senses each sense's hits
   * @param scope the hits that the senses divide, strays too
   */
  public List<Map<String, Integer>> of(List<int[]> senses, int[] scope) {
    int[] inScope = docFreqs(scope);
    double shares = senses.stream().mapToDouble(members -> Math.sqrt(members.length)).sum();
    List<Map<String, Integer>> words = new ArrayList<>();
    for (int[] members : senses) {
      int budget = (int) Math.ceil(LEVEL_WORDS * Math.sqrt(members.length) / shares);
      List<Term> terms = terms(members, inScope, scope.length);
      words.add(spell(terms, members, Math.min(SENSE_WORDS, budget)));
    }
    return words;
  }

  /** A term of the vocabulary. Its worth is the weight that it adds to an average member. */
  private record Term(int number, int weight, double worth) {}

  private List<Term> terms(int[] members, int[] inScope, int scopeSize) {
    int[] inSense = docFreqs(members);
    List<Term> terms = new ArrayList<>();
    for (int number = 0; number < inSense.length; number++) {
      if (inSense[number] > 1) {
        double inside = (inSense[number] - DISCOUNT) / (members.length + UNSEEN_MEMBERS);
        double outside =
            (inScope[number] - inSense[number] + COLLECTION_RESULTS * collectionRate(number))
                / (scopeSize - members.length + COLLECTION_RESULTS);
        double logOdds = logit(inside) - logit(Math.max(LOWEST_RATE, outside));
        int weight = (int) Math.min(MAX_WEIGHT, Math.round(logOdds));
        if (weight > 0) {
          terms.add(new Term(number, weight, inside * logOdds));
        }
      }
    }
    terms.sort(Comparator.comparingDouble(Term::worth).reversed());
    return terms;
  }

  /** The share of the rest of the collection that holds a term; 0 if there is no more of it. */
  private double collectionRate(int number) {
    Vocabulary vocabulary = hits.vocabulary();
    double rest = (double) vocabulary.collectionSize() - hits.size();
    double elsewhere = (double) vocabulary.docFreq(number) - vocabulary.holders(number);
    return rest > 0 ? Math.min(1, elsewhere / rest) : 0;
  }

  private static double logit(double probability) {
    return Math.log(probability / (1 - probability));
  }

  /** For each term of the vocabulary, how many of these hits hold it. */
  private int[] docFreqs(int[] chosen) {
    Corpus corpus = hits.corpus();
    int[] docFreqs = new int[hits.vocabulary().size()];
    int[] lastHolder = new int[docFreqs.length];
    Arrays.fill(lastHolder, -1);
    for (int hit : chosen) {
      hits.checkCancelledAt(hit);
      int end = corpus.firstTokenOfDocument(hit + 1);
      for (int token = corpus.firstTokenOfDocument(hit); token < end; token++) {
        int number = indexedNumberAt(token);
        if (number != Vocabulary.UNSHARED && lastHolder[number] != hit) {
          lastHolder[number] = hit;
          docFreqs[number]++;
        }
      }
    }
    return docFreqs;
  }

  /** The words of a URL's path are evidence for the clustering, but are in no text field. */
  private int indexedNumberAt(int token) {
    return hits.role(token) == Role.PATH ? Vocabulary.UNSHARED : hits.vocabulary().numberAt(token);
  }

  /** The best terms in the ways that the members write them, since an index may not stem. */
  private Map<String, Integer> spell(List<Term> terms, int[] members, int budget) {
    List<Term> best = terms.subList(0, Math.min(budget, terms.size()));
    Map<Integer, Map<String, Integer>> uses = new HashMap<>();
    best.forEach(term -> uses.put(term.number, new LinkedHashMap<>()));
    for (int hit : members) {
      WrittenWords.forEach(
          hits.corpus(),
          hit,
          token -> uses.containsKey(indexedNumberAt(token)),
          (word, token) ->
              uses.computeIfAbsent(indexedNumberAt(token), number -> new LinkedHashMap<>())
                  .merge(word, 1, Integer::sum));
    }
    record Spelling(String word, int weight, double worth) {}
    List<Spelling> spellings = new ArrayList<>();
    for (Term term : best) {
      Map<String, Integer> counts = uses.getOrDefault(term.number, Map.of());
      double total = counts.values().stream().mapToInt(Integer::intValue).sum();
      counts.forEach(
          (word, count) ->
              spellings.add(new Spelling(word, term.weight, term.worth * count / total)));
    }
    Map<String, Integer> words = new LinkedHashMap<>();
    spellings.stream()
        .sorted(Comparator.comparingDouble(Spelling::worth).reversed())
        .limit(budget)
        .forEach(spelling -> words.putIfAbsent(spelling.word, spelling.weight));
    return words;
  }
}
