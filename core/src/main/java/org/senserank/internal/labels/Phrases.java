package org.senserank.internal.labels;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Gap;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.IdTable;
import org.senserank.internal.analysis.Role;
import org.senserank.internal.analysis.Vocabulary;

/** Collects and scores the phrases around a cluster's key terms. */
final class Phrases {
  private static final int MOST_TERMS = 4;
  private static final int MOST_CHARS = 44;

  /** "Jaguar Cars" reads better than "Cars". */
  private static final float WITH_QUERY = 1.2f;

  /** A word that no other result has: it can name a cluster only as a last resort. */
  private static final float UNSHARED_QUALITY = 0.01f;

  private final Hits hits;
  private final Corpus corpus;
  private final Vocabulary vocabulary;
  private final KeyTerms keyTerms;
  private final IdTable keys = new IdTable(64);
  private final List<Phrase> phrases = new ArrayList<>();

  private Phrases(Hits hits, KeyTerms keyTerms) {
    this.hits = hits;
    this.corpus = hits.corpus();
    this.vocabulary = hits.vocabulary();
    this.keyTerms = keyTerms;
  }

  /**
   * The phrases of these results that hold a seed.
   *
   * @param seeds which terms of the corpus are seeds
   */
  static List<Phrase> around(IntPredicate seeds, int[] sample, Hits hits, KeyTerms keyTerms) {
    Phrases found = new Phrases(hits, keyTerms);
    Corpus corpus = hits.corpus();
    for (int hit : sample) {
      for (int sentence = corpus.firstSentence(hit);
          sentence < corpus.firstSentence(hit + 1);
          sentence++) {
        for (int token = corpus.firstToken(sentence);
            token < corpus.firstToken(sentence + 1);
            token++) {
          if (seeds.test(corpus.term(token)) && hits.role(token) <= Role.BACKGROUND) {
            found.collect(hit, sentence, token);
          }
        }
      }
    }
    return found.phrases;
  }

  private void collect(int hit, int sentence, int seed) {
    for (int first = seed; first > seed - MOST_TERMS; first--) {
      long key = 0;
      for (int last = first; last < first + MOST_TERMS; last++) {
        key = IdTable.extend(key, corpus.term(last));
        if (last >= seed
            && !splitsQuery(first)
            && !splitsQuery(last + 1)
            && corpus.end(last) - corpus.start(first) <= MOST_CHARS) {
          count(key, hit, sentence, first, last);
        }
        if (!joined(last + 1) || (last >= seed && !extendsPhrase(last + 1))) {
          break;
        }
      }
      if (!joined(first) || !extendsPhrase(first - 1)) {
        break;
      }
    }
  }

  /** Whether a phrase may run on from the token before into this one. */
  private boolean joined(int token) {
    return token < corpus.tokenCount() && corpus.gap(token) <= Gap.STOP_WORDS;
  }

  private boolean extendsPhrase(int token) {
    byte role = hits.role(token);
    return role == Role.QUERY
        || (role != Role.EXCLUDED && vocabulary.numberAt(token) != Vocabulary.UNSHARED);
  }

  private boolean splitsQuery(int token) {
    return joined(token) && hits.role(token) == Role.QUERY && hits.role(token - 1) == Role.QUERY;
  }

  private void count(long key, int hit, int sentence, int first, int last) {
    int id = keys.add(key);
    if (id == phrases.size()) {
      phrases.add(new Phrase(key, last - first + 1, quality(first, last)));
    }
    phrases.get(id).occursAt(hits, hit, sentence, first);
  }

  private float quality(int first, int last) {
    float best = 0;
    float total = 0;
    boolean withQuery = false;
    for (int token = first; token <= last; token++) {
      if (hits.role(token) == Role.QUERY) {
        withQuery = true;
      } else {
        int number = vocabulary.numberAt(token);
        float quality = number == Vocabulary.UNSHARED ? UNSHARED_QUALITY : keyTerms.quality(number);
        best = Math.max(best, quality);
        total += quality;
      }
    }
    return total + (withQuery ? WITH_QUERY * best : 0);
  }
}
