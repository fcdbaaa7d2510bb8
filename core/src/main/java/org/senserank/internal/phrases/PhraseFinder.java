package org.senserank.internal.phrases;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.math.Indexes;

/** Lists the phrases that several results hold, by extending each word to the right. */
public final class PhraseFinder {
  private static final int MAX_WORDS = 5;

  /** Text that is read in overlapping pairs of characters takes a token for each character. */
  private static final int MAX_PAIRS = 7;

  /** Long texts share countless phrases. Only so many are kept, the most mentioned and rarest. */
  private static final int MAX_PHRASES = 2500;

  private static final int MENTIONS_WORTH_A_CHECK = 50;

  private final Scope scope;
  private final Mentions mentions;
  private final Hits hits;
  private final Corpus corpus;
  private final WordKinds kinds;
  private final Predicate<Holders> isFrequent;
  private List<Phrase> phrases = new ArrayList<>();

  /** A phrase of less weight cannot be among those that are kept. */
  private float leastWeight;

  private PhraseFinder(Scope scope, WordKinds kinds, Predicate<Holders> isFrequent) {
    this.scope = scope;
    this.kinds = kinds;
    this.isFrequent = isFrequent;
    mentions = scope.mentions();
    hits = mentions.hits();
    corpus = hits.corpus();
  }

  /**
   * The phrases that could be labels. Each is in two results that are not copies of one page.
   *
   * @param isFrequent whether enough results hold a phrase
   */
  public static List<Phrase> find(Scope scope, WordKinds kinds, Predicate<Holders> isFrequent) {
    PhraseFinder finder = new PhraseFinder(scope, kinds, isFrequent);
    int[][] tokensByWord = finder.tokensByWord();
    for (int word = 0; word < tokensByWord.length; word++) {
      int[] tokens = tokensByWord[word];
      if (tokens.length > 1 && (scope.isQuery(tokens[0]) || kinds.mayBegin(word))) {
        finder.extend(tokens, 1);
      }
      if (tokens.length > MENTIONS_WORTH_A_CHECK) {
        finder.hits.checkCancelled();
      }
    }
    finder.keepWeightiest();
    return finder.phrases;
  }

  private void keepWeightiest() {
    if (phrases.size() > MAX_PHRASES) {
      float[] weights = new float[phrases.size()];
      for (int nth = 0; nth < weights.length; nth++) {
        weights[nth] = weight(phrases.get(nth).starts().length, phrases.get(nth).ownTerms());
      }
      int[] order = Indexes.byDescending(Indexes.upTo(weights.length), weights);
      leastWeight = weights[order[MAX_PHRASES - 1]];
      phrases = Arrays.stream(order, 0, MAX_PHRASES).mapToObj(phrases::get).collect(toList());
    }
  }

  private float weight(int occurrences, int[] ownTerms) {
    float rarities = 0;
    for (int term : ownTerms) {
      rarities += hits.vocabulary().rarity(hits.vocabulary().number(term));
    }
    return occurrences * rarities * rarities;
  }

  private int[][] tokensByWord() {
    int[] counts = new int[mentions.wordCount()];
    for (int hit : scope.members()) {
      int end = corpus.firstTokenOfDocument(hit + 1);
      for (int token = corpus.firstTokenOfDocument(hit); token < end; token++) {
        if (mentions.word(token) != Mentions.NONE) {
          counts[mentions.word(token)]++;
        }
      }
    }
    int[][] tokens = new int[counts.length][];
    Arrays.setAll(tokens, word -> new int[counts[word]]);
    Arrays.fill(counts, 0);
    for (int hit : scope.members()) {
      int end = corpus.firstTokenOfDocument(hit + 1);
      for (int token = corpus.firstTokenOfDocument(hit); token < end; token++) {
        int word = mentions.word(token);
        if (word != Mentions.NONE) {
          tokens[word][counts[word]++] = token;
        }
      }
    }
    return tokens;
  }

  private void extend(int[] starts, int length) {
    int docFreq = docFreqOfDistinctPages(starts);
    if (docFreq == 0) {
      return;
    }
    // The next word is in the high half, so that sorting gathers each longer phrase's occurrences.
    long[] continuations = new long[starts.length];
    int count = 0;
    for (int start : starts) {
      if (mentions.joinsPrevious(start + length)) {
        continuations[count++] = (long) mentions.word(start + length) << Integer.SIZE | start;
      }
    }
    Arrays.sort(continuations, 0, count);
    int continued = 0;
    for (int from = 0, to = 0; from < count; from = to) {
      while (to < count
          && continuations[to] >> Integer.SIZE == continuations[from] >> Integer.SIZE) {
        to++;
      }
      if (to - from > 1 && length < maxLength((int) continuations[from])) {
        int[] longer = new int[to - from];
        for (int nth = 0; nth < longer.length; nth++) {
          longer[nth] = (int) continuations[from + nth];
        }
        extend(longer, length + 1);
      }
      continued = Math.max(continued, to - from);
    }
    add(starts, length, docFreq, continued);
  }

  private int maxLength(int start) {
    return corpus.start(start + 1) < corpus.end(start) ? MAX_PAIRS : MAX_WORDS;
  }

  /** How many results hold these tokens; 0 if all of them are copies of one page. */
  private int docFreqOfDistinctPages(int[] tokens) {
    int[] originals = hits.originals();
    int firstPage = originals[mentions.hit(tokens[0])];
    boolean distinct = false;
    int docFreq = 0;
    int previous = -1;
    for (int token : tokens) {
      int hit = mentions.hit(token);
      docFreq += hit == previous ? 0 : 1;
      distinct |= originals[hit] != firstPage;
      previous = hit;
    }
    return distinct ? docFreq : 0;
  }

  private void add(int[] starts, int length, int docFreq, int continued) {
    int first = starts[0];
    int last = first + length - 1;
    if (!scope.isQuery(last) && (!kinds.mayEnd(mentions.word(last)) || isSmallLetter(last))) {
      return;
    }
    if (length == 2
        && !scope.isQuery(first)
        && kinds.isVague(mentions.word(first))
        && !kinds.mayBegin(mentions.word(last))) {
      return; // "Part 2" and "Chapter 11" name a place in a text, and no subject.
    }
    int[] ownTerms = new int[length];
    int own = 0;
    boolean names = false;
    for (int token = first; token <= last; token++) {
      for (int earlier = first; earlier < token; earlier++) {
        if (corpus.term(earlier) == corpus.term(token)) {
          return; // A heading and the text after it run together, as in "Tablespaces Tablespace".
        }
      }
      if (!scope.isQuery(token)) {
        ownTerms[own++] = corpus.term(token);
        names |= kinds.canName(mentions.word(token));
      }
    }
    // A number names something only after the query's word, as in "Apollo 11".
    if (!names && (own == 0 || !scope.isQuery(first))) {
      return;
    }
    ownTerms = own == length ? ownTerms : Arrays.copyOf(ownTerms, own);
    if (weight(starts.length, ownTerms) >= leastWeight) {
      Holders holders = Holders.of(starts, docFreq, mentions);
      if (isFrequent.test(holders)) {
        phrases.add(
            new Phrase(mentions.words(first, length), starts, ownTerms, continued, holders));
      }
    }
    if (phrases.size() == 2 * MAX_PHRASES) {
      keepWeightiest();
    }
  }

  /** As the "s" of "B-52's" is, and the "X" of "Mac OS X" is not. */
  private boolean isSmallLetter(int token) {
    String word = corpus.word(token);
    return word.length() == 1
        && Character.isLowerCase(word.charAt(0))
        && !corpus.isCapitalised(token);
  }
}
