package org.senserank.internal.labels;

import java.util.List;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Gap;
import org.senserank.internal.analysis.Role;
import org.senserank.internal.analysis.Vocabulary;
import org.senserank.internal.phrases.Holders;
import org.senserank.internal.phrases.Phrase;
import org.senserank.internal.phrases.Scope;

/** Computes the {@link Feature}s by which all of a list's phrases are screened. */
final class ScreenFeatures {
  /** {@link Feature#EARLINESS} is a half at this many terms into a result. */
  private static final float OPENING_TERMS = 8;

  /** Keeps a logarithm finite for results that lack the query. */
  private static final float LEAST_RELEVANCE = 1e-4f;

  private final ListEvidence list;
  private final Corpus corpus;
  private final Scope scope;
  private final FeatureTable<Feature> table;

  private ScreenFeatures(ListEvidence list, Scope scope, int rows) {
    this.list = list;
    this.scope = scope;
    corpus = list.corpus;
    table = new FeatureTable<>(Feature.SCREENING, rows, list.listInputs(scope));
  }

  static FeatureTable<Feature> of(ListEvidence list, Scope scope, List<Phrase> phrases) {
    ScreenFeatures features = new ScreenFeatures(list, scope, phrases.size());
    for (int row = 0; row < phrases.size(); row++) {
      Phrase phrase = phrases.get(row);
      features.describeHolders(row, phrase);
      features.describeMentions(row, phrase);
      features.describeWords(row, phrase);
      list.hits.checkCancelledAt(row);
    }
    return features.table;
  }

  /** The number in the vocabulary of the phrase's rarest own term. */
  static int rarestTerm(Phrase phrase, Vocabulary vocabulary) {
    int rarest = vocabulary.number(phrase.ownTerms()[0]);
    for (int term : phrase.ownTerms()) {
      int number = vocabulary.number(term);
      rarest = vocabulary.docFreq(number) < vocabulary.docFreq(rarest) ? number : rarest;
    }
    return rarest;
  }

  private void describeHolders(int row, Phrase phrase) {
    Holders holders = phrase.holders();
    int rarest = rarestTerm(phrase, list.hits.vocabulary());
    float size = holders.size();
    int titles = 0;
    int repeaters = 0;
    float earliness = 0;
    float salience = 0;
    float focus = 0;
    float relevance = 0;
    float weightByRelevance = 0;
    for (int nth = 0; nth < holders.size(); nth++) {
      int hit = holders.hits()[nth];
      titles += holders.inTitle()[nth] ? 1 : 0;
      repeaters += holders.mentions()[nth] > 1 ? 1 : 0;
      int position = holders.firstTokens()[nth] - corpus.firstTokenOfDocument(hit);
      earliness += OPENING_TERMS / (OPENING_TERMS + position);
      float weight = list.vectors.weight(hit, rarest, holders.mentions()[nth]);
      salience += weight;
      focus += list.query.focus(hit) * holders.mentions()[nth];
      relevance += list.query.relevance(hit) / scope.size();
      weightByRelevance += weight * list.query.relevance(hit) / scope.size();
    }
    table.set(row, Feature.LOG_DOC_FREQ, Logs.ofPart(holders.size(), scope.size()));
    table.set(row, Feature.SHARE_OF_LIST, size / scope.size());
    table.set(row, Feature.HOLDERS_WITH_IT_IN_TITLE, titles / size);
    table.set(row, Feature.LOG_TITLES, Logs.ofPart(titles, scope.size()));
    table.set(row, Feature.HOLDERS_THAT_REPEAT_IT, repeaters / size);
    table.set(row, Feature.LOG_MENTIONS_PER_HOLDER, Logs.of(phrase.starts().length / size));
    table.set(row, Feature.EARLINESS, earliness / size);
    table.set(row, Feature.SALIENCE, salience / size);
    table.set(row, Feature.QUERY_FOCUS_AT_MENTIONS, focus / phrase.starts().length);
    table.set(row, Feature.RELEVANCE_OF_HOLDERS, Math.min(1, relevance));
    table.set(row, Feature.LOG_RELEVANCE, Logs.of(LEAST_RELEVANCE + weightByRelevance));
    table.set(row, Feature.LOG_LIFT, list.index.logLift(rarest));
    table.set(row, Feature.IDF_OF_RAREST_WORD, list.index.idf(rarest));
  }

  private void describeMentions(int row, Phrase phrase) {
    int besideQuery = 0;
    int afterWord = 0;
    int beforeWord = 0;
    int inRunningText = 0;
    int capitalised = 0;
    int inBoilerplate = 0;
    int inTitles = 0;
    int nearQuery = 0;
    int holdersNearQuery = 0;
    int latestNearQuery = -1;
    int ownWord = firstOwnWord(phrase);
    for (int start : phrase.starts()) {
      int next = start + phrase.length();
      byte before = corpus.gap(start);
      byte after = next < corpus.tokenCount() ? corpus.gap(next) : Gap.SENTENCE;
      boolean queryBefore = before <= Gap.STOP_WORDS && scope.isQuery(start - 1);
      besideQuery += queryBefore || (after <= Gap.STOP_WORDS && scope.isQuery(next)) ? 1 : 0;
      afterWord += before == Gap.NONE ? 1 : 0;
      beforeWord += after == Gap.NONE ? 1 : 0;
      inBoilerplate += list.hits.role(start) == Role.BOILERPLATE ? 1 : 0;
      inTitles += list.mentions.isInTitle(start) ? 1 : 0;
      if (list.query.isNear(start)) {
        nearQuery++;
        holdersNearQuery += list.mentions.hit(start) == latestNearQuery ? 0 : 1;
        latestNearQuery = list.mentions.hit(start);
      }
      // Titles and the starts of sentences capitalise any word.
      if (corpus.gap(start + ownWord) != Gap.SENTENCE && !list.mentions.isInTitle(start)) {
        inRunningText++;
        capitalised += corpus.isCapitalised(start + ownWord) ? 1 : 0;
      }
    }
    float mentions = phrase.starts().length;
    table.set(row, Feature.MENTIONS_BESIDE_QUERY, besideQuery / mentions);
    float expectedNearQuery = mentions * list.query.shareNear();
    table.set(row, Feature.LOG_HOLDERS_NEAR_QUERY, Logs.ofPart(holdersNearQuery, scope.size()));
    table.set(row, Feature.LOG_LIFT_NEAR_QUERY, Logs.of((nearQuery + 1) / (expectedNearQuery + 1)));
    table.set(row, Feature.MENTIONS_IN_TITLES, inTitles / mentions);
    table.set(row, Feature.MENTIONS_AFTER_A_WORD, afterWord / mentions);
    table.set(row, Feature.MENTIONS_BEFORE_A_WORD, beforeWord / mentions);
    table.set(row, Feature.MENTIONS_CAPITALISED, (capitalised + 0.25f) / (inRunningText + 0.5f));
    table.set(row, Feature.MENTIONS_IN_BOILERPLATE, inBoilerplate / mentions);
    table.set(row, Feature.FRAGMENT_ON_RIGHT, phrase.continued() / mentions);
  }

  private int firstOwnWord(Phrase phrase) {
    int offset = 0;
    while (scope.isQuery(phrase.starts()[0] + offset)) {
      offset++;
    }
    return offset;
  }

  private void describeWords(int row, Phrase phrase) {
    Vocabulary vocabulary = list.hits.vocabulary();
    int fewestHolders = Integer.MAX_VALUE;
    float lowestIdf = Float.MAX_VALUE;
    float lowestRatio = Float.MAX_VALUE;
    float highestRatio = -Float.MAX_VALUE;
    float lowestBurstiness = Float.MAX_VALUE;
    float highestBurstiness = -Float.MAX_VALUE;
    float lowestLift = Float.MAX_VALUE;
    int vague = 0;
    int first = phrase.starts()[0];
    int last = phrase.last(first);
    for (int token = first; token <= last; token++) {
      if (!scope.isQuery(token)) {
        int number = vocabulary.numberAt(token);
        fewestHolders = Math.min(fewestHolders, vocabulary.holders(number));
        lowestIdf = Math.min(lowestIdf, list.index.idf(number));
        lowestRatio = Math.min(lowestRatio, list.index.titleRatio(number));
        highestRatio = Math.max(highestRatio, list.index.titleRatio(number));
        lowestBurstiness = Math.min(lowestBurstiness, list.index.burstiness(number));
        highestBurstiness = Math.max(highestBurstiness, list.index.burstiness(number));
        lowestLift = Math.min(lowestLift, list.index.logLift(number));
        vague += list.kinds.isVague(list.mentions.word(token)) ? 1 : 0;
      }
    }
    int own = phrase.ownTerms().length;
    boolean noNoun = list.kinds.endsLikeNoNoun(list.mentions.word(last));
    table.set(row, Feature.ONE_OWN_WORD, own == 1);
    table.set(row, Feature.OVER_TWO_OWN_WORDS, own > 2);
    table.set(row, Feature.HAS_QUERY_WORD, phrase.hasQueryWord());
    table.set(row, Feature.COLLOCATION, (float) phrase.holders().size() / fewestHolders);
    table.set(row, Feature.IDF_OF_COMMONEST_WORD, lowestIdf);
    table.set(row, Feature.HIGHEST_TITLE_RATIO, highestRatio);
    table.set(row, Feature.LOWEST_TITLE_RATIO, lowestRatio);
    table.set(row, Feature.HIGHEST_BURSTINESS, highestBurstiness);
    table.set(row, Feature.LOWEST_BURSTINESS, lowestBurstiness);
    table.set(row, Feature.LOWEST_LOG_LIFT, lowestLift);
    table.set(row, Feature.VAGUE_WORDS, (float) vague / own);
    table.set(row, Feature.ENDS_LIKE_NO_NOUN, noNoun && !scope.isQuery(last));
  }
}
