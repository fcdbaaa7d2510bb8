package org.senserank.internal.facets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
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
  /** One weak word is never enough to place a result. */
  private static final int LOWEST_THRESHOLD = 2;

  /**
   * A long text holds some of any sense's words by chance. So a result must score what chance
   * gives, and this share of what an average member scores.
   */
  private static final double MEMBER_SHARE = 0.25;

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

  /** A few other results cannot show a word to be rarer than this share of its collection rate. */
  private static final double COLLECTION_FLOOR = 0.5;

  /** Any word turns up in another sense now and then. */
  private static final double LOWEST_RATE = 0.002;

  private final Hits hits;

  public TellingWords(Hits hits) {
    this.hits = hits;
  }

  /**
   * The words of each sense.
   *
   * @param senses each sense's hits
   * @param scope the hits that the senses divide, strays too
   */
  public List<WeightedWords> of(List<int[]> senses, int[] scope) {
    int[] inScope = docFreqs(scope);
    double shares = senses.stream().mapToDouble(members -> Math.sqrt(members.length)).sum();
    List<WeightedWords> words = new ArrayList<>();
    for (int[] members : senses) {
      int budget = (int) Math.ceil(LEVEL_WORDS * Math.sqrt(members.length) / shares);
      List<Term> terms = terms(members, inScope, scope.length);
      words.add(weigh(spell(terms, members, Math.min(SENSE_WORDS, budget))));
    }
    return words;
  }

  /**
   * A term of the vocabulary.
   *
   * @param worth what it adds to the score of an average member
   * @param chance what it adds to that of an average other result
   */
  private record Term(int number, int weight, double worth, double chance) {}

  /** One way to write a term, with its share of the term's uses. */
  private record Spelling(String word, Term term, double share) {
    double worth() {
      return share * term.worth;
    }

    double threshold() {
      return share * (term.chance + MEMBER_SHARE * term.worth);
    }
  }

  private List<Term> terms(int[] members, int[] inScope, int scopeSize) {
    int[] inSense = docFreqs(members);
    List<Term> terms = new ArrayList<>();
    for (int number = 0; number < inSense.length; number++) {
      if (inSense[number] > 1) {
        double inside = (inSense[number] - DISCOUNT) / (members.length + UNSEEN_MEMBERS);
        double outside =
            (inScope[number] - inSense[number] + COLLECTION_RESULTS * collectionRate(number))
                / (scopeSize - members.length + COLLECTION_RESULTS);
        outside = Math.max(outside, COLLECTION_FLOOR * collectionRate(number));
        double logOdds = logit(inside) - logit(Math.max(LOWEST_RATE, outside));
        int weight = (int) Math.min(MAX_WEIGHT, Math.round(logOdds));
        if (weight > 0) {
          terms.add(new Term(number, weight, inside * logOdds, outside * weight));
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
  private List<Spelling> spell(List<Term> terms, int[] members, int budget) {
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
    List<Spelling> spellings = new ArrayList<>();
    for (Term term : best) {
      Map<String, Integer> counts = uses.getOrDefault(term.number, Map.of());
      double total = counts.values().stream().mapToInt(Integer::intValue).sum();
      counts.forEach((word, count) -> spellings.add(new Spelling(word, term, count / total)));
    }
    return spellings.stream()
        .sorted(Comparator.comparingDouble(Spelling::worth).reversed())
        .limit(budget)
        .toList();
  }

  private static WeightedWords weigh(List<Spelling> spellings) {
    Map<String, Integer> weights = new LinkedHashMap<>();
    spellings.forEach(spelling -> weights.putIfAbsent(spelling.word, spelling.term.weight));
    double threshold = spellings.stream().mapToDouble(Spelling::threshold).sum();
    return new WeightedWords(
        Collections.unmodifiableMap(weights),
        (int) Math.max(LOWEST_THRESHOLD, Math.round(threshold)));
  }
}
