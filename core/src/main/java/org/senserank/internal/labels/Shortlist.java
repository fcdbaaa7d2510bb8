package org.senserank.internal.labels;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.senserank.internal.math.Indexes;
import org.senserank.internal.math.Network;
import org.senserank.internal.phrases.Holders;
import org.senserank.internal.phrases.Phrase;
import org.senserank.internal.senses.Partition;

/**
 * The phrases that pass the screen, with all their features. A phrase has a row for all its
 * holders, and further rows for those that mention it more often: a long text is seldom about a
 * phrase that it has once.
 */
public final class Shortlist {
  private static final int TOPICS = 40;
  private static final int NAMES_PER_SENSE = 5;
  private static final int[] FURTHER_LEAST_MENTIONS = {2, 4, 8};

  /** A further row must leave out this share of the members of the row before. */
  private static final float LEAST_NARROWING = 0.15f;

  /** Keeps the ratio of two cosines finite where results share next to nothing. */
  private static final float LEAST_COSINE = 0.01f;

  /**
   * A phrase with the holders that count as its members.
   *
   * @param phraseRow the row that has all of the phrase's holders
   * @param places the members' places in the phrase's {@link Holders}
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Row(Phrase phrase, int phraseRow, int leastMentions, int[] places, int[] members) {}

  final ScreenedPhrases screened;
  private final ListEvidence list;
  private final GrammarFeatures grammar;
  private final float[] screenScores;
  private final int minMembers;

  /** The positions among the screened phrases of those that are shortlisted. */
  private final IntArrayList chosen = new IntArrayList();

  private final BitSet tried = new BitSet();
  private final BitSet admitted = new BitSet();
  private final List<Row> rows = new ArrayList<>();
  private final FeatureTable<Feature> features;
  private final float usualCosine;

  public Shortlist(ScreenedPhrases screened, Network screen) {
    this.screened = screened;
    list = screened.list;
    minMembers = ScreenedPhrases.minMembers(screened.scope);
    grammar = new GrammarFeatures(list, screened.scope);
    screenScores = screened.features().predict(screen);
    choose();
    makeRows();
    usualCosine = list.vectors.meanCosineOfAll(screened.scope.members());
    features = new FeatureTable<>(Feature.ALL, rows.size(), list.listInputs(screened.scope));
    for (int row = 0; row < rows.size(); row++) {
      if (row < phraseCount()) {
        describePhrase(row);
      } else {
        features.copy(features, rows.get(row).phraseRow, row);
      }
      describeMembers(row);
      list.hits.checkCancelledAt(row);
    }
  }

  private void choose() {
    List<Phrase> phrases = screened.phrases();
    SenseGroups senses = screened.senses;
    float[] asTopics = new float[phrases.size()];
    float[] asNames = new float[phrases.size()];
    IntArrayList[] bySense = new IntArrayList[senses.count()];
    Arrays.setAll(bySense, sense -> new IntArrayList());
    for (int nth = 0; nth < phrases.size(); nth++) {
      int[] holders = phrases.get(nth).holders().hits();
      asTopics[nth] =
          holders.length >= minMembers ? screenScores[nth] * (float) Math.sqrt(holders.length) : 0;
      int sense = senses.closest(holders);
      if (sense != Partition.NONE) {
        float match = senses.match(sense, holders);
        asNames[nth] = match * match * (float) Math.sqrt(screenScores[nth]);
        bySense[sense].add(nth);
      }
    }
    admitBest(Indexes.where(asTopics.length, nth -> asTopics[nth] > 0), asTopics, TOPICS);
    for (IntArrayList names : bySense) {
      admitBest(names.toArray(), asNames, NAMES_PER_SENSE);
    }
  }

  private void admitBest(int[] among, float[] scores, int wanted) {
    int count = 0;
    for (int nth : Indexes.byDescending(among, scores)) {
      if (count == wanted) {
        return;
      }
      if (!tried.get(nth)) {
        tried.set(nth);
        if (grammar.isAdmissible(screened.phrases().get(nth))) {
          admitted.set(nth);
          chosen.add(nth);
        }
      }
      count += admitted.get(nth) ? 1 : 0;
    }
  }

  private void makeRows() {
    for (int row = 0; row < phraseCount(); row++) {
      Phrase phrase = screened.phrases().get(chosen.get(row));
      Holders holders = phrase.holders();
      rows.add(new Row(phrase, row, 1, Indexes.upTo(holders.size()), holders.hits()));
    }
    for (int row = 0; row < phraseCount(); row++) {
      Phrase phrase = rows.get(row).phrase;
      int before = phrase.holders().size();
      for (int leastMentions : FURTHER_LEAST_MENTIONS) {
        int[] places = phrase.holders().placesWith(leastMentions);
        if (places.length >= minMembers && places.length <= (1 - LEAST_NARROWING) * before) {
          int[] members = Indexes.pick(phrase.holders().hits(), places);
          rows.add(new Row(phrase, row, leastMentions, places, members));
          before = places.length;
        }
      }
    }
  }

  private void describePhrase(int row) {
    Phrase phrase = rows.get(row).phrase;
    float score = screenScores[chosen.get(row)];
    float longer = 0;
    float shorter = 0;
    float best = 0;
    for (int other = 0; other < phraseCount(); other++) {
      float otherScore = screenScores[chosen.get(other)];
      best = Math.max(best, otherScore);
      longer = phrase.isInside(rows.get(other).phrase) ? Math.max(longer, otherScore) : longer;
      shorter = rows.get(other).phrase.isInside(phrase) ? Math.max(shorter, otherScore) : shorter;
    }
    int[] originals = list.hits.originals();
    int copies = 0;
    for (int hit : phrase.holders().hits()) {
      copies += originals[hit] == hit ? 0 : 1;
    }
    features.copy(screened.features(), chosen.get(row), row);
    features.set(row, Feature.LOG_SCREEN_SCORE, Logs.of(score));
    features.set(row, Feature.SCREEN_SCORE_AGAINST_BEST, score / best);
    features.set(row, Feature.LONGER_PHRASE_SCORE, longer / (longer + score));
    features.set(row, Feature.SHORTER_PHRASE_SCORE, shorter / (shorter + score));
    features.set(row, Feature.HOLDERS_THAT_ARE_COPIES, (float) copies / phrase.holders().size());
    grammar.describe(phrase, features, row);
  }

  private void describeMembers(int row) {
    Row entry = rows.get(row);
    Holders holders = entry.phrase.holders();
    int rarest = ScreenFeatures.rarestTerm(entry.phrase, list.hits.vocabulary());
    float size = entry.members.length;
    int titles = 0;
    float salience = 0;
    for (int place : entry.places) {
      titles += holders.inTitle()[place] ? 1 : 0;
      salience += list.vectors.weight(holders.hits()[place], rarest, holders.mentions()[place]);
    }
    int listSize = screened.scope.size();
    features.set(row, Feature.LOG_MEMBERS, Logs.ofPart(entry.members.length, listSize));
    features.set(row, Feature.MEMBERS_SHARE_OF_LIST, size / listSize);
    features.set(row, Feature.MEMBERS_SHARE_OF_HOLDERS, size / holders.size());
    features.set(row, Feature.MEMBERS_WITH_IT_IN_TITLE, titles / size);
    features.set(row, Feature.SALIENCE_IN_MEMBERS, salience / size);
    features.set(row, Feature.COHESION, cohesion(entry.members, entry.phrase.ownTerms()));
    features.set(row, Feature.MEMBERS_WITH_QUERY_IN_TITLE, list.query.shareInTitle(entry.members));
    features.set(row, Feature.QUERY_FOCUS_OF_MEMBERS, list.query.focus(entry.members));
  }

  /** See {@link Feature#COHESION}. */
  float cohesion(int[] members, int[] ignoredTerms) {
    float cosine = list.vectors.meanCosine(members, ignoredTerms);
    return Logs.of((cosine + LEAST_COSINE) / (usualCosine + LEAST_COSINE));
  }

  /** The mean cosine of two results of the scope. */
  float usualCosine() {
    return usualCosine;
  }

  /** The first so many rows are one for each phrase, with all its holders. */
  public int phraseCount() {
    return chosen.size();
  }

  public List<Row> rows() {
    return rows;
  }

  /** A row for each of the {@link #rows}. */
  public FeatureTable<Feature> features() {
    return features;
  }
}
