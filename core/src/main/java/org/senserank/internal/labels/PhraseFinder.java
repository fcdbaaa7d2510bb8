package org.senserank.internal.labels;

import com.google.common.base.Suppliers;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Gap;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.Vocabulary;
import org.senserank.internal.math.RowSums;

/**
 * Grows a cluster's key terms into phrases, a word at a time, by the neighbour that its members
 * most often write. Each step is a candidate label.
 */
final class PhraseFinder {
  private static final int MOST_TERMS = 7;
  private static final int MOST_TITLE_TERMS = 4;
  private static final int NO_NEIGHBOUR = -1;

  /** The share of a phrase's mentions that must go on in the same way for it to grow. */
  private static final float LEAST_SHARE = 0.25f;

  /** Past this share, the phrase begins to look like a fragment of the longer one. */
  private static final float FRAGMENT_SHARE = 0.5f;

  private static final float FRAGMENT = 0.3f;

  /** "Monty Python" and "investment bank" name a sense, where "Perl" only comes with one. */
  private static final float WITH_QUERY = 1.8f;

  /** A common word says something once it qualifies the query, as in "World Bank". */
  private static final float DULLEST_QUALIFIER = 0.55f;

  /** "Port city" goes before "city" if this share of the word's holders write it so. */
  private static final float LEAST_QUALIFIED = 0.2f;

  private static final float OVER_BARE_WORD = 1.1f;
  private static final float AS_TITLE = 1.25f;

  /** "Mercury (planet)" was written to tell one sense from the others. */
  private static final float AS_BRACKETED_TITLE = 4;

  private static final float SEVERAL_WORDS = 1.6f;

  /** Each further word halves a label's quality. */
  private static final int MOST_EASY_WORDS = 3;

  private final Hits hits;
  private final Corpus corpus;
  private final KeyTerms cluster;
  private final Mentions mentions;
  private final Wording wording;
  private final Ideographs ideographs;

  /** By term, on the left and then on the right. */
  private final RowSums neighbours;

  /** Those of them that are words of the query. */
  private final RowSums queryNeighbours;

  PhraseFinder(Hits hits, KeyTerms cluster, Wording wording, Ideographs ideographs) {
    this.hits = hits;
    this.corpus = hits.corpus();
    this.cluster = cluster;
    this.mentions = cluster.mentions();
    this.wording = wording;
    this.ideographs = ideographs;
    neighbours = new RowSums(2 * corpus.termCount());
    queryNeighbours = new RowSums(2 * corpus.termCount());
  }

  /** Adds the phrases that grow from a term of the vocabulary. */
  void addCandidates(int number, List<Candidate> candidates) {
    Phrase word = new Phrase(mentions.tokensOf(number), 0, 0);
    Holders holders = Holders.of(word, cluster);
    Phrase longer = grow(word, holders);
    int queryWord = commonest(queryNeighbours, 1);
    addGrowing(word, holders, holders, longer, candidates);
    // A page writes "great" in many ways, and "Great Seal" need not be the commonest.
    if (queryWord != NO_NEIGHBOUR && (longer == null || !hasQuery(longer))) {
      Phrase qualified = with(word, queryWord);
      Holders ofQualified = Holders.of(qualified, cluster);
      if (ofQualified.memberCount() > 1) {
        addGrowing(qualified, ofQualified, holders, grow(qualified, ofQualified), candidates);
      }
    }
  }

  /**
   * Adds a phrase and those that grow from it.
   *
   * @param trueOf the holders of its words besides the query's, which all results hold
   */
  private void addGrowing(
      Phrase phrase,
      Holders holders,
      Holders trueOf,
      @Nullable Phrase longer,
      List<Candidate> candidates) {
    Holders ofLonger = longer == null ? Holders.NONE : Holders.of(longer, cluster);
    boolean grows = ofLonger.memberCount() > 1;
    float wholeness = wholeness(grows ? ofLonger.weight() / holders.weight() : 0);
    addCandidates(phrase, holders, trueOf, wholeness, candidates);
    if (longer != null && grows) {
      int added = longer.before() > phrase.before() ? longer.first(0) : longer.last(0);
      Holders trueOfLonger = hits.isQuery(added) ? trueOf : ofLonger;
      addGrowing(longer, ofLonger, trueOfLonger, grow(longer, ofLonger), candidates);
    }
  }

  private boolean hasQuery(Phrase phrase) {
    return queryWordsIn(phrase.first(0), phrase.last(0) + 1) > 0;
  }

  private float brevity(Phrase phrase) {
    int first = phrase.first(0);
    boolean inPairs = phrase.length() > 1 && corpus.start(first + 1) < corpus.end(first);
    int words = inPairs ? phrase.length() / 2 + 1 : phrase.length();
    return 1f / (1 << Math.max(0, words - MOST_EASY_WORDS));
  }

  private static float wholeness(float keptByLonger) {
    float excess = Math.max(0, keptByLonger - FRAGMENT_SHARE) / (1 - FRAGMENT_SHARE);
    return 1 - (1 - FRAGMENT) * excess;
  }

  private void addCandidates(
      Phrase phrase, Holders holders, Holders trueOf, float wholeness, List<Candidate> candidates) {
    int[] terms = new int[phrase.length() - queryWordsIn(phrase.first(0), phrase.last(0) + 1)];
    boolean qualifies = terms.length < phrase.length();
    float dullness = 1;
    for (int token = phrase.first(0), nth = 0; token <= phrase.last(0); token++) {
      if (!hits.isQuery(token)) {
        terms[nth++] = corpus.term(token);
        dullness *= 1 - cluster.informativeness(hits.vocabulary().numberAt(token));
      }
    }
    float ofWords = (1 - dullness * (qualifies ? DULLEST_QUALIFIER : 1)) * holders.prominence();
    float length = qualifies ? WITH_QUERY : terms.length > 1 ? SEVERAL_WORDS : 1;
    float quality = ofWords * wholeness * brevity(phrase) * length;
    Supplier<Wording.Choice> wordings = Suppliers.memoize(() -> wording.of(phrase));
    if (trueOf != holders) {
      float share = holders.inside() / trueOf.inside();
      boolean isCompound = phrase.length() == 2 && corpus.gap(phrase.last(0)) == Gap.NONE;
      float overBareWord =
          isCompound && share >= LEAST_QUALIFIED
              ? OVER_BARE_WORD * (1 - dullness) * trueOf.prominence() * wholeness
              : 0;
      candidates.add(
          new Candidate(terms, false, trueOf, Math.max(quality * share, overBareWord), wordings));
    }
    candidates.add(new Candidate(terms, qualifies, holders, quality, wordings));
    Phrase title = qualifies ? null : asTitle(phrase);
    if (title != null) {
      boolean bracketed = corpus.gap(title.keyToken(0) - phrase.before()) == Gap.PUNCTUATION;
      float boost = length * (bracketed ? AS_BRACKETED_TITLE : AS_TITLE);
      candidates.add(
          new Candidate(terms, false, holders, ofWords * boost, () -> wording.of(title)));
    }
  }

  /** The title of a member that is just the query and this phrase, as "Mercury (planet)" is. */
  private @Nullable Phrase asTitle(Phrase phrase) {
    for (int occurrence = 0; occurrence < phrase.occurrences(); occurrence++) {
      int key = phrase.keyToken(occurrence);
      int hit = mentions.hit(key);
      int end = mentions.titleEnd(hit);
      if (phrase.last(occurrence) < end && cluster.isMember(hit)) {
        int start = corpus.firstTokenOfDocument(hit);
        int queryWords = queryWordsIn(start, end);
        if (queryWords > 0
            && queryWords + phrase.length() == end - start
            && !hasStopWords(start, end)
            && isUsualSpelling(key)) {
          return new Phrase(new int[] {key}, key - start, end - 1 - key);
        }
      }
    }
    return null;
  }

  private boolean hasStopWords(int start, int end) {
    for (int token = start; token < end; token++) {
      if (corpus.gap(token) == Gap.STOP_WORDS) {
        return true;
      }
    }
    return false;
  }

  /** False for "musical" among results that write "music", which has the same stem. */
  private boolean isUsualSpelling(int token) {
    String usual = cluster.spelling(hits.vocabulary().numberAt(token));
    return corpus.end(token) - corpus.start(token) <= usual.length() + 1;
  }

  /** The term with which a result's short title qualifies the query, or {@code UNSHARED}. */
  int qualifierInTitle(int hit) {
    int start = corpus.firstTokenOfDocument(hit);
    int end = mentions.titleEnd(hit);
    if (end - start <= MOST_TITLE_TERMS && queryWordsIn(start, end) > 0) {
      for (int token = start; token < end; token++) {
        if (mentions.weight(token) > 0) {
          return hits.vocabulary().numberAt(token);
        }
      }
    }
    return Vocabulary.UNSHARED;
  }

  private int queryWordsIn(int start, int end) {
    int count = 0;
    for (int token = start; token < end; token++) {
      count += hits.isQuery(token) ? 1 : 0;
    }
    return count;
  }

  /** The phrase with its commonest neighbour, if that is common enough. */
  private @Nullable Phrase grow(Phrase phrase, Holders holders) {
    neighbours.clear();
    queryNeighbours.clear();
    if (phrase.length() == MOST_TERMS || holders.memberCount() < 2) {
      return null;
    }
    for (int occurrence = 0; occurrence < phrase.occurrences(); occurrence++) {
      int key = phrase.keyToken(occurrence);
      if (cluster.isMember(mentions.hit(key))) {

        vote(leftOf(phrase, occurrence), phrase.first(occurrence) - 1, mentions.weight(key));
        vote(rightOf(phrase, occurrence), phrase.last(occurrence) + 1, mentions.weight(key));
      }
    }
    int best = commonest(neighbours, LEAST_SHARE * holders.weight());
    return best == NO_NEIGHBOUR ? null : with(phrase, best);
  }

  /** The neighbour with the most votes, if it has more than these. */
  private static int commonest(RowSums votes, float least) {
    int best = NO_NEIGHBOUR;
    float most = least;
    for (int nth = 0; nth < votes.size(); nth++) {
      if (votes.sum(votes.column(nth)) > most) {
        best = votes.column(nth);
        most = votes.sum(best);
      }
    }
    return best;
  }

  private void vote(int neighbour, int token, float weight) {
    if (neighbour != NO_NEIGHBOUR) {
      neighbours.add(neighbour, hits.isQuery(token) ? weight * WITH_QUERY : weight);
      if (hits.isQuery(token)) {
        queryNeighbours.add(neighbour, weight);
      }
    }
  }

  private Phrase with(Phrase phrase, int neighbour) {
    boolean onLeft = neighbour < corpus.termCount();
    int term = onLeft ? neighbour : neighbour - corpus.termCount();
    int[] kept = new int[phrase.occurrences()];
    int count = 0;
    for (int occurrence = 0; occurrence < phrase.occurrences(); occurrence++) {
      int token = onLeft ? phrase.first(occurrence) - 1 : phrase.last(occurrence) + 1;
      if (token >= 0
          && token < corpus.tokenCount()
          && corpus.term(token) == term
          && mayJoin(token)
          && continues(onLeft ? token + 1 : token)) {
        kept[count++] = phrase.keyToken(occurrence);
      }
    }
    return onLeft
        ? new Phrase(Arrays.copyOf(kept, count), phrase.before() + 1, phrase.after())
        : new Phrase(Arrays.copyOf(kept, count), phrase.before(), phrase.after() + 1);
  }

  private int leftOf(Phrase phrase, int occurrence) {
    int first = phrase.first(occurrence);
    return first > 0 && mayJoin(first - 1) && continues(first)
        ? corpus.term(first - 1)
        : NO_NEIGHBOUR;
  }

  private int rightOf(Phrase phrase, int occurrence) {
    int next = phrase.last(occurrence) + 1;
    return next < corpus.tokenCount() && mayJoin(next) && continues(next)
        ? corpus.termCount() + corpus.term(next)
        : NO_NEIGHBOUR;
  }

  /** Whether a phrase may run on from the token before into this one. */
  private boolean continues(int token) {
    return corpus.gap(token) == Gap.NONE
        || (corpus.gap(token) == Gap.STOP_WORDS && wording.isLinked(token));
  }

  private boolean mayJoin(int token) {
    return hits.isQuery(token) || (mentions.weight(token) > 0 && !ideographs.hasParticle(token));
  }
}
