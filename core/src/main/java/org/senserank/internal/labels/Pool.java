package org.senserank.internal.labels;

import java.util.List;
import org.senserank.internal.phrases.Scope;

/** The scored candidates of one scope: its phrases, its category values and its named senses. */
public final class Pool {
  private final Shortlist shortlist;
  private final List<Candidate> topics;
  private final SenseNames senseNames;
  private final List<List<Candidate.OfSense>> namedSenses;

  public Pool(Shortlist shortlist, LabelModel model) {
    this.shortlist = shortlist;
    topics = PhraseTopics.of(shortlist, model);
    float best = topics.isEmpty() ? 1 : 0;
    for (Candidate phrase : topics) {
      best = Math.max(best, phrase.score());
    }
    topics.addAll(0, CategoryTopics.of(scope(), best));
    senseNames = new SenseNames(shortlist, topics);
    namedSenses = senseNames.scored(model);
  }

  public static Pool of(ListEvidence list, Scope scope, SenseGroups senses, LabelModel model) {
    ScreenedPhrases phrases = new ScreenedPhrases(list, scope, senses);
    return new Pool(new Shortlist(phrases, model.network(LabelModel.Part.SCREEN)), model);
  }

  /** The category values and the phrases. */
  public List<Candidate> topics() {
    return topics;
  }

  /** For each sense, the sense under each of its possible names, truest first. */
  public List<List<Candidate.OfSense>> namedSenses() {
    return namedSenses;
  }

  /** The features of the {@link #namedSenses}, by their rows. */
  public FeatureTable<SenseFeature> senseFeatures() {
    return senseNames.features();
  }

  /** The inputs from which a named sense's soundness was estimated. */
  public float[] soundnessInputs(Candidate.OfSense sense) {
    float[] truths = new float[sense.row() + 1];
    truths[sense.row()] = sense.truth();
    return senseFeatures().with(truths).inputs(sense.row());
  }

  Scope scope() {
    return shortlist.screened.scope;
  }

  SenseGroups senses() {
    return shortlist.screened.senses;
  }

  ListEvidence list() {
    return shortlist.screened.list;
  }

  int minTopicSize() {
    return ScreenedPhrases.minMembers(scope());
  }
}
