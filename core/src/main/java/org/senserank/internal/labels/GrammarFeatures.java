package org.senserank.internal.labels;

import java.util.Arrays;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Gap;
import org.senserank.internal.analysis.Role;
import org.senserank.internal.phrases.Mentions;
import org.senserank.internal.phrases.Phrase;
import org.senserank.internal.phrases.Scope;
import org.senserank.internal.phrases.Surroundings;

/** Computes the {@link Feature}s that tell whether a phrase is written as a whole noun phrase. */
final class GrammarFeatures {
  /** So many mentions, spread over the list, show how a phrase is written. */
  private static final int MAX_MENTIONS = 10;

  private final ListEvidence list;
  private final Corpus corpus;
  private final Mentions mentions;
  private final Surroundings around;
  private final Scope scope;

  GrammarFeatures(ListEvidence list, Scope scope) {
    this.list = list;
    this.scope = scope;
    corpus = list.corpus;
    mentions = list.mentions;
    around = list.surroundings;
  }

  /**
   * False for what no model may show: most mentions cut through a word, stand in boilerplate, name
   * the result's own site, or are known to be no noun.
   */
  boolean isAdmissible(Phrase phrase) {
    int[] starts = sample(phrase);
    int faults = 0;
    for (int start : starts) {
      int last = phrase.last(start);
      boolean noNoun = !scope.isQuery(last) && around.lacksCapitalOfNoun(last);
      boolean site = !phrase.hasQueryWord() && around.namesSite(start);
      boolean boilerplate = list.hits.role(start) == Role.BOILERPLATE;
      faults += noNoun || site || boilerplate || around.cutsWord(start, last) ? 1 : 0;
    }
    int last = phrase.last(starts[0]);
    return 2 * faults <= starts.length
        && list.wording.canShow(phrase)
        && (scope.isQuery(last) || !list.kinds.hasVerbEnding(mentions.word(last)));
  }

  void describe(Phrase phrase, FeatureTable<Feature> table, int row) {
    int[] starts = sample(phrase);
    describeMentions(phrase, starts, table, row);
    describeNeighbours(phrase, starts, table, row);
    describeWords(phrase, table, row);
  }

  private static int[] sample(Phrase phrase) {
    int[] all = phrase.starts();
    if (all.length <= MAX_MENTIONS) {
      return all;
    }
    int[] starts = new int[MAX_MENTIONS];
    Arrays.setAll(starts, nth -> all[(int) ((long) nth * all.length / MAX_MENTIONS)]);
    return starts;
  }

  private void describeMentions(Phrase phrase, int[] starts, FeatureTable<Feature> table, int row) {
    float share = 1f / starts.length;
    String usualEnd = corpus.word(phrase.last(starts[0]));
    for (int first : starts) {
      int last = phrase.last(first);
      int hit = mentions.hit(first);
      boolean closed = last + 1 == corpus.tokenCount() || corpus.gap(last + 1) >= Gap.PUNCTUATION;
      String end = corpus.word(last);
      String before = around.wordBefore(first);
      table.addIf(
          mentions.lexicon().precedesNouns(before), row, Feature.MENTIONS_AFTER_DETERMINER, share);
      table.addIf(
          around.standsLikeVerb(before, first, last), row, Feature.MENTIONS_LIKE_VERB, share);
      table.addIf(closed, row, Feature.MENTIONS_BEFORE_PUNCTUATION, share);
      table.addIf(
          corpus.gap(first) >= Gap.PUNCTUATION, row, Feature.MENTIONS_AFTER_PUNCTUATION, share);
      table.addIf(
          first == mentions.titleStart(hit) && last + 1 == mentions.titleEnd(hit),
          row,
          Feature.MENTIONS_AS_WHOLE_TITLE,
          share);
      table.addIf(
          around.isCutFromCompound(first, last), row, Feature.MENTIONS_CUT_FROM_COMPOUND, share);
      table.addIf(around.isInOnePiece(first), row, Feature.MENTIONS_IN_ONE_PIECE, share);
      table.addIf(around.isUpperCase(last), row, Feature.MENTIONS_IN_UPPER_CASE, share);
      table.addIf(!end.equals(usualEnd), row, Feature.MENTIONS_INFLECTED, share);
      table.addIf(mentions.lexicon().isPlural(end), row, Feature.MENTIONS_IN_PLURAL, share);
    }
  }

  private void describeNeighbours(
      Phrase phrase, int[] starts, FeatureTable<Feature> table, int row) {
    int[] before = new int[starts.length];
    int[] after = new int[starts.length];
    for (int nth = 0; nth < starts.length; nth++) {
      int next = starts[nth] + phrase.length();
      // Each mention without a neighbour counts as having one of its own.
      before[nth] = mentions.joinsPrevious(starts[nth]) ? mentions.word(starts[nth] - 1) : ~nth;
      after[nth] = mentions.joinsPrevious(next) ? mentions.word(next) : ~nth;
    }
    Arrays.sort(before);
    Arrays.sort(after);
    table.set(row, Feature.FRAGMENT_ON_LEFT, (float) longestRun(before) / starts.length);
    table.set(row, Feature.VARIETY_ON_LEFT, (float) distinct(before) / starts.length);
    table.set(row, Feature.VARIETY_ON_RIGHT, (float) distinct(after) / starts.length);
  }

  /** How often the commonest word comes in a sorted array, whose negative values are no words. */
  private static int longestRun(int[] words) {
    int longest = 0;
    for (int at = 0, run = 0; at < words.length; at++) {
      run = at > 0 && words[at] == words[at - 1] ? run + 1 : 1;
      longest = words[at] < 0 ? 0 : Math.max(longest, run);
    }
    return longest;
  }

  private static int distinct(int[] sorted) {
    int count = 1;
    for (int at = 1; at < sorted.length; at++) {
      count += sorted[at] == sorted[at - 1] ? 0 : 1;
    }
    return count;
  }

  private void describeWords(Phrase phrase, FeatureTable<Feature> table, int row) {
    int first = phrase.starts()[0];
    int last = phrase.last(first);
    boolean stopWord = false;
    boolean filler = false;
    boolean digits = false;
    boolean identifier = false;
    for (int token = first; token <= last; token++) {
      stopWord |= token > first && corpus.gap(token) == Gap.STOP_WORDS;
      filler |= !scope.isQuery(token) && list.kinds.isFiller(mentions.word(token));
      digits |= list.kinds.hasDigits(mentions.word(token));
      identifier |= around.isIdentifier(token);
    }
    table.set(row, Feature.ENDS_WITH_QUERY_WORD, scope.isQuery(last));
    table.set(row, Feature.ENDS_LIKE_GERUND, mentions.lexicon().isGerund(corpus.word(last)));
    table.set(row, Feature.ENDS_LIKE_NOUN, list.kinds.hasNounEnding(mentions.word(last)));
    boolean vagueHead =
        phrase.ownTerms().length == 1
            && !scope.isQuery(last)
            && list.kinds.isVague(mentions.word(last));
    table.set(row, Feature.QUERY_WITH_VAGUE_HEAD, phrase.hasQueryWord() && vagueHead);
    table.set(row, Feature.HAS_STOP_WORD, stopWord);
    table.set(row, Feature.HAS_FILLER, filler);
    table.set(row, Feature.HAS_DIGITS, digits);
    table.set(row, Feature.IS_IDENTIFIER, identifier);
    table.set(row, Feature.LOG_CHARS, Logs.of(around.letters(first, last)));
  }
}
