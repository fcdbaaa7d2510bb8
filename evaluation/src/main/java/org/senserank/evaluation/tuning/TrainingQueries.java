package org.senserank.evaluation.tuning;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.senserank.Options;
import org.senserank.Tuner;
import org.senserank.evaluation.LabelledSet;
import org.senserank.evaluation.data.CollectionSearch;
import org.senserank.evaluation.data.Hit;
import org.senserank.evaluation.data.TaggedCollection;
import org.senserank.evaluation.data.Topic;
import org.senserank.evaluation.data.VerdictsFile;
import org.senserank.input.InputException;

/**
 * The examples that a collection gives besides its scored queries. Their hits come from a search.
 */
final class TrainingQueries {
  private static final int ROWS = 100;
  private static final int MIN_HITS = 40;
  private static final int MIN_GOLD_TAGS = 3;
  private static final Pattern QUERY_WORD = Pattern.compile("\\p{L}[\\p{L}\\p{M}]{3,}");

  private final LabelledSet set;
  private final CollectionSearch search;

  private TrainingQueries(LabelledSet set) {
    this.set = set;
    search =
        new CollectionSearch(set.data().collection().stream().map(Hit::toSearchResult).toList());
  }

  /** The set's further searches, and then its queries with verdicts. */
  static List<Tuner.Example> of(LabelledSet set, Consumer<String> notes) {
    if (!set.source().hasTrainingQueries() || !set.data().isCollection()) {
      return List.of();
    }
    TrainingQueries queries = new TrainingQueries(set);
    Consumer<String> named = note -> notes.accept(set.name() + ": " + note);
    List<Tuner.Example> examples = new ArrayList<>(queries.searches(named));
    if (set.source().verdicts() != null) {
      examples.addAll(queries.judged(set.source().verdicts(), named));
    }
    if (examples.isEmpty() && set.experiment().topics().isEmpty()) {
      throw new InputException(set.name(), "has no query to fit a model to");
    }
    return examples;
  }

  private List<Tuner.Example> searches(Consumer<String> notes) {
    int wanted = set.source().searches();
    List<Tuner.Example> examples =
        unaskedTagWords().stream()
            .map(this::search)
            .filter(topic -> topic.hits().size() >= MIN_HITS)
            .filter(topic -> topic.tagScore().goldTags().size() >= MIN_GOLD_TAGS)
            .limit(wanted)
            .map(topic -> example(topic, topic.tags(), Tuner.Verdicts.NONE))
            .toList();
    if (examples.size() < wanted) {
      notes.accept("its tags give only " + examples.size() + " of " + wanted + " further searches");
    }
    return examples;
  }

  /** The commonest first, and then in alphabetical order. */
  private List<String> unaskedTagWords() {
    Map<String, Integer> counts = new TreeMap<>();
    set.data().collection().stream()
        .flatMap(document -> document.tags().stream())
        .flatMap(tag -> QUERY_WORD.matcher(tag.toLowerCase(Locale.ROOT)).results())
        .forEach(word -> counts.merge(word.group(), 1, Integer::sum));
    set.data().topics().forEach(topic -> counts.remove(topic.query().toLowerCase(Locale.ROOT)));
    return counts.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .map(Map.Entry::getKey)
        .toList();
  }

  private List<Tuner.Example> judged(Path file, Consumer<String> notes) {
    Map<String, Tuner.Verdicts> byQuery = VerdictsFile.read(file, set.name());
    if (byQuery.isEmpty()) {
      notes.accept(file + " has no row for this collection");
    }
    List<Tuner.Example> examples = new ArrayList<>();
    byQuery.forEach(
        (query, verdicts) -> {
          Topic topic = search(query);
          if (topic.hits().isEmpty()) {
            notes.accept("the verdicts on '" + query + "' are left out, as it has no hits");
          } else {
            examples.add(example(topic, List.of(), verdicts));
          }
        });
    return examples;
  }

  private Topic search(String query) {
    return TaggedCollection.topic(
        query, query, search.top(query, ROWS).stream().map(set.data().collection()::get).toList());
  }

  private Tuner.Example example(Topic topic, List<List<String>> tags, Tuner.Verdicts verdicts) {
    Options options = set.experiment().options().toBuilder().query(topic.query()).build();
    return new Tuner.Example(set.name(), topic.results(), options, List.of(), tags, verdicts);
  }
}
