package org.senserank;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.labels.BrowseSelector;
import org.senserank.internal.labels.Candidate;
import org.senserank.internal.labels.Entry;
import org.senserank.internal.labels.ListEvidence;
import org.senserank.internal.labels.Pool;
import org.senserank.internal.labels.ScreenedPhrases;
import org.senserank.internal.labels.SenseGroups;
import org.senserank.internal.labels.SenseSelector;
import org.senserank.internal.phrases.Scope;
import org.senserank.internal.senses.Partition;
import org.senserank.internal.senses.SenseFinder.Senses;

/** Selects the entries of one view, at each level. */
final class Views {
  /** A smaller entry can be read at a glance, and gets no topics of its own. */
  private static final int MIN_SIZE_TO_DIVIDE = 8;

  private final ListEvidence list;
  private final Grouper grouper;
  private final Options options;
  private final boolean browse;

  Views(Hits hits, Grouper grouper, Algorithm algorithm, Options options) {
    list = new ListEvidence(hits);
    this.grouper = grouper;
    this.options = options;
    browse = algorithm == Algorithm.SENSE_RANK && options.view() == View.BROWSE;
  }

  List<Entry> entries(Senses found) {
    return select(list.wholeList(), found.partition(), found.ambiguity());
  }

  /** An entry's own topics; none at one level. */
  List<Entry> within(Entry entry) {
    if (options.levels() == 1 || entry.members().length < MIN_SIZE_TO_DIVIDE) {
      return List.of();
    }
    Scope scope = list.wholeList().within(entry.members(), entry.terms());
    if (browse) {
      return select(scope, Partition.EMPTY, 0);
    }
    List<Entry> subtopics = select(scope, grouper.subtopics(entry.members()), 0);
    return subtopics.size() < 2 ? List.of() : subtopics;
  }

  private List<Entry> select(Scope scope, Partition senses, double ambiguity) {
    // A sense that is too small to be an entry needs no names.
    Partition named =
        browse ? senses.withGroupsOfAtLeast(ScreenedPhrases.minMembers(scope)) : senses;
    Pool pool =
        Pool.of(list, scope, new SenseGroups(scope, named, ambiguity), options.model().labels());
    if (browse) {
      return BrowseSelector.select(pool, options.maxClusters(), options.minSize());
    }
    return SenseSelector.select(pool, options.maxLabels()).stream()
        .filter(sense -> sense.members().length >= options.minSize())
        .limit(options.maxClusters())
        .toList();
  }

  /** What makes a result a member; null for a sense. */
  Cluster.@Nullable Topic topicOf(Entry entry) {
    if (entry.topic() instanceof Candidate.OfPhrase phrase) {
      return new Cluster.Phrase(list.forms(phrase.searched()), phrase.leastMentions());
    }
    return entry.topic() == null ? null : new Cluster.Category(entry.topic().label());
  }
}
