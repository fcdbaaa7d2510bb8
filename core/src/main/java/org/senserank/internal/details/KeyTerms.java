package org.senserank.internal.details;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.Role;
import org.senserank.internal.analysis.Vocabulary;
import org.senserank.internal.math.Indexes;
import org.senserank.internal.math.RowSums;
import org.senserank.internal.phrases.Lexicon;

/** How well each term of the vocabulary stands for one cluster. */
public final class KeyTerms {
  /** A result is fully about a term that it mentions once in this many terms. */
  private static final float SNIPPET_TERMS = 50;

  private final Hits hits;
  private final Corpus corpus;
  private final Vocabulary vocabulary;
  private final int[] members;
  private final float[] scores;

  /** Scores the terms by how much of the cluster is about each, and how little else is. */
  public KeyTerms(Hits hits, int[] members) {
    this.hits = hits;
    this.members = members;
    corpus = hits.corpus();
    vocabulary = hits.vocabulary();
    scores = new float[vocabulary.size()];
    int[] docFreqs = new int[scores.length];
    RowSums mentions = new RowSums(scores.length);
    for (int hit : members) {
      for (int nth = vocabulary.firstShared(hit); nth < vocabulary.firstShared(hit + 1); nth++) {
        int token = vocabulary.sharedToken(nth);
        if (hits.role(token) == Role.CONTENT || hits.role(token) == Role.BACKGROUND) {
          mentions.add(vocabulary.numberAt(token), 1);
        }
      }
      int length = corpus.firstTokenOfDocument(hit + 1) - corpus.firstTokenOfDocument(hit);
      for (int nth = 0; nth < mentions.size(); nth++) {
        int number = mentions.column(nth);
        scores[number] += Math.min(1, mentions.sum(number) * SNIPPET_TERMS / length);
        docFreqs[number]++;
      }
      mentions.clear();
      hits.checkCancelledAt(hit);
    }
    Lexicon lexicon = Lexicon.of(corpus.locale());
    for (int number = 0; number < scores.length; number++) {
      if (docFreqs[number] > 0) {
        String word = corpus.spelling(vocabulary.term(number));
        float precision = (float) Math.sqrt((double) docFreqs[number] / vocabulary.holders(number));
        boolean tells = lexicon.canName(word) && !lexicon.isVague(word);
        scores[number] *= tells ? precision * vocabulary.rarity(number) : 0;
      }
    }
  }

  /** 0 for filler, a date, a number and a term that the cluster lacks. */
  public float score(int number) {
    return scores[number];
  }

  /** The numbers of the terms that score highest, best first. */
  public int[] best(int most) {
    int[] best = Indexes.byDescending(Indexes.where(scores.length, n -> scores[n] > 0), scores);
    return Arrays.copyOf(best, Math.min(most, best.length));
  }

  /** How the cluster most often spells each of these terms, in lower case. */
  public List<String> spellings(int[] numbers) {
    Map<Integer, Multiset<String>> counts = new LinkedHashMap<>();
    Arrays.stream(numbers).forEach(number -> counts.put(number, LinkedHashMultiset.create()));
    for (int hit : members) {
      for (int nth = vocabulary.firstShared(hit); nth < vocabulary.firstShared(hit + 1); nth++) {
        int token = vocabulary.sharedToken(nth);
        Multiset<String> ofTerm = counts.get(vocabulary.numberAt(token));
        if (ofTerm != null) {
          ofTerm.add(corpus.word(token));
        }
      }
      hits.checkCancelledAt(hit);
    }
    return counts.values().stream()
        .map(words -> Collections.max(words.elementSet(), Comparator.comparingInt(words::count)))
        .toList();
  }
}
