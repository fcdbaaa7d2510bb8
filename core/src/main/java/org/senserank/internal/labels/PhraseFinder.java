package org.senserank.internal.labels;

import com.carrotsearch.hppc.IntArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Gap;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.Role;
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

  private static final float AS_TITLE = 1.5f;
  private static final float SEVERAL_WORDS = 1.2f;
  private static final int MOST_EASY_WORDS = 3;
  private static final float FURTHER_WORD = 0.5f;

  private final Hits hits;
  private final Corpus corpus;
  private final KeyTerms cluster;
  private final Mentions mentions;
  private final Wording wording;
  private final Ideographs ideographs;

  /** By term, on the left and then on the right. */
  private final RowSums neighbours;

  PhraseFinder(Hits hits, KeyTerms cluster, Wording wording) {
    this.hits = hits;
    this.corpus = hits.corpus();
    this.cluster = cluster;
    this.mentions = cluster.mentions();
    this.wording = wording;
    ideographs = new Ideographs(hits, cluster.lexicon());
    neighbours = new RowSums(2 * corpus.termCount());
  }

  /** Adds the phrases that grow from a term of the vocabulary. */
  void addCandidates(int number, List<Candidate> candidates) {
    Phrase phrase = Phrase.ofTerm(number, mentions);
    Holders holders = Holders.of(phrase, cluster);
    // All results hold the query, so adding its words makes a label no less true.
    Holders trueOf = holders;
    while (true) {
      Phrase longer = phrase.length() < MOST_TERMS ? grow(phrase) : null;
      Holders ofLonger = longer == null ? new Holders() : Holders.of(longer, cluster);
      boolean grows = ofLonger.memberCount() > 1;
      float kept = longer != null && grows ? weightInCluster(longer) / weightInCluster(phrase) : 0;
      addCandidate(phrase, holders, trueOf, wholeness(kept), candidates);
      if (longer == null || !grows) {
        return;
      }
      int added = longer.before() > phrase.before() ? longer.first(0) : longer.last(0);
      trueOf = isQuery(added) ? trueOf : ofLonger;
      phrase = longer;
      holders = ofLonger;
    }
  }

  private float brevity(Phrase phrase) {
    int first = phrase.first(0);
    boolean inPairs = phrase.length() > 1 && corpus.start(first + 1) < corpus.end(first);
    int words = inPairs ? phrase.length() / 2 + 1 : phrase.length();
    return (float) Math.pow(FURTHER_WORD, Math.max(0, words - MOST_EASY_WORDS));
  }

  private static float wholeness(float keptByLonger) {
    float excess = Math.max(0, keptByLonger - FRAGMENT_SHARE) / (1 - FRAGMENT_SHARE);
    return 1 - (1 - FRAGMENT) * excess;
  }

  private void addCandidate(
      Phrase phrase, Holders holders, Holders trueOf, float wholeness, List<Candidate> candidates) {
    IntArrayList terms = new IntArrayList();
    float dullness = 1;
    int words = 0;
    for (int token = phrase.first(0); token <= phrase.last(0); token++) {
      if (!isQuery(token)) {
        terms.add(corpus.term(token));
        dullness *= 1 - cluster.informativeness(hits.vocabulary().numberAt(token));
        words++;
      }
    }
    float quality = (1 - dullness) * (float) Math.sqrt(trueOf.precision());
    int[] ownTerms = terms.toArray();
    float form =
        wholeness * brevity(phrase) * (words > 1 && words == phrase.length() ? SEVERAL_WORDS : 1);
    if (words < phrase.length()) {
      form *= WITH_QUERY * (float) Math.sqrt(holders.inside() / trueOf.inside());
    }
    candidates.add(new Candidate(ownTerms, trueOf, quality * form, () -> wording.of(phrase)));
    Phrase title = words == phrase.length() ? asTitle(phrase) : null;
    if (title != null) {
      float boost = AS_TITLE * (words > 1 ? SEVERAL_WORDS : 1);
      candidates.add(new Candidate(ownTerms, trueOf, quality * boost, () -> wording.of(title)));
    }
  }

  /** The title of a member that is just the query and this phrase, as "Mercury (planet)" is. */
  private @Nullable Phrase asTitle(Phrase phrase) {
    for (int occurrence = 0; occurrence < phrase.occurrences(); occurrence++) {
      int key = phrase.keyToken(occurrence);
      int hit = mentions.hit(key);
      if (cluster.isMember(hit) && key < titleEnd(hit) && phrase.last(occurrence) < titleEnd(hit)) {
        int start = corpus.firstTokenOfDocument(hit);
        int queryWords = queryWordsIn(start, titleEnd(hit));
        if (queryWords > 0
            && queryWords + phrase.length() == titleEnd(hit) - start
            && IntStream.range(start, titleEnd(hit))
                .noneMatch(token -> corpus.gap(token) == Gap.STOP_WORDS)
            && isUsualSpelling(key)) {
          return new Phrase(IntArrayList.from(key), key - start, titleEnd(hit) - 1 - key);
        }
      }
    }
    return null;
  }

  /** False for "musical" among results that write "music", which has the same stem. */
  private boolean isUsualSpelling(int token) {
    String usual = cluster.spelling(hits.vocabulary().numberAt(token));
    return corpus.end(token) - corpus.start(token) <= usual.length() + 1;
  }

  /** The term with which a result's short title qualifies the query, or {@code UNSHARED}. */
  int qualifierInTitle(int hit) {
    int start = corpus.firstTokenOfDocument(hit);
    boolean empty = start == corpus.firstTokenOfDocument(hit + 1);
    if (!empty
        && titleEnd(hit) - start <= MOST_TITLE_TERMS
        && queryWordsIn(start, titleEnd(hit)) > 0) {
      for (int token = start; token < titleEnd(hit); token++) {
        if (mentions.weight(token) > 0) {
          return hits.vocabulary().numberAt(token);
        }
      }
    }
    return Vocabulary.UNSHARED;
  }

  private int titleEnd(int hit) {
    return corpus.firstToken(corpus.firstSentence(hit) + 1);
  }

  private int queryWordsIn(int start, int end) {
    int count = 0;
    for (int token = start; token < end; token++) {
      count += isQuery(token) ? 1 : 0;
    }
    return count;
  }

  /** The phrase with its commonest neighbour, if that is common enough. */
  private @Nullable Phrase grow(Phrase phrase) {
    neighbours.clear();
    float total = 0;
    for (int occurrence = 0; occurrence < phrase.occurrences(); occurrence++) {
      int key = phrase.keyToken(occurrence);
      if (cluster.isMember(mentions.hit(key))) {
        total += mentions.weight(key);
        vote(leftOf(phrase, occurrence), phrase.first(occurrence) - 1, mentions.weight(key));
        vote(rightOf(phrase, occurrence), phrase.last(occurrence) + 1, mentions.weight(key));
      }
    }
    int best = NO_NEIGHBOUR;
    float most = LEAST_SHARE * total;
    for (int nth = 0; nth < neighbours.size(); nth++) {
      if (neighbours.sum(neighbours.column(nth)) > most) {
        best = neighbours.column(nth);
        most = neighbours.sum(best);
      }
    }
    return best == NO_NEIGHBOUR ? null : with(phrase, best);
  }

  private void vote(int neighbour, int token, float weight) {
    if (neighbour != NO_NEIGHBOUR) {
      neighbours.add(neighbour, isQuery(token) ? weight * WITH_QUERY : weight);
    }
  }

  private Phrase with(Phrase phrase, int neighbour) {
    boolean onLeft = neighbour < corpus.termCount();
    IntArrayList kept = new IntArrayList();
    for (int occurrence = 0; occurrence < phrase.occurrences(); occurrence++) {
      int token = onLeft ? phrase.first(occurrence) - 1 : phrase.last(occurrence) + 1;
      if (token >= 0
          && token < corpus.tokenCount()
          && corpus.term(token) == neighbour % corpus.termCount()
          && mayJoin(token)
          && continues(onLeft ? token + 1 : token)) {
        kept.add(phrase.keyToken(occurrence));
      }
    }
    return onLeft
        ? new Phrase(kept, phrase.before() + 1, phrase.after())
        : new Phrase(kept, phrase.before(), phrase.after() + 1);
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
    return isQuery(token) || (mentions.weight(token) > 0 && !ideographs.hasParticle(token));
  }

  private boolean isQuery(int token) {
    return hits.role(token) == Role.QUERY;
  }

  private float weightInCluster(Phrase phrase) {
    float weight = 0;
    for (int occurrence = 0; occurrence < phrase.occurrences(); occurrence++) {
      int key = phrase.keyToken(occurrence);
      weight += cluster.isMember(mentions.hit(key)) ? mentions.weight(key) : 0;
    }
    return weight;
  }
}
