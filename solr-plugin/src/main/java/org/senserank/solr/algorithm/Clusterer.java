package org.senserank.solr.algorithm;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.senserank.Clustering;
import org.senserank.Options;
import org.senserank.solr.read.Hit;
import org.senserank.solr.read.Volume;
import org.senserank.solr.request.ClusteringRequest;
import org.senserank.solr.request.QueryWords;
import org.senserank.solr.stats.IndexStatistics;
import org.senserank.text.Language;

/** An algorithm, ours or Carrot2's, as one request has set it up. */
public interface Clusterer {
  /**
   * Hits that are all in one supported language, and what is known of their search.
   *
   * @param language its English name
   */
  record Input(
      List<Hit> hits,
      String language,
      ClusteringRequest request,
      QueryWords query,
      IndexStatistics statistics) {

    /** The options that say what the hits' words are, whichever algorithm groups them. */
    Options.Builder wordOptions() {
      return Options.builder()
          .query(query.text())
          .queryWords(query::matches)
          .language(Language.named(language).orElseThrow())
          .statistics(
              statistics.in(
                  request.fields().wordFields(request.rb().req),
                  request.fields().titleWordFields(request.rb().req)))
          .excludedLabels(request.settings().excludedLabels())
          .checkpoint(request::checkLimits);
    }
  }

  /** The algorithm's usual name. */
  String name();

  /** The English name of the language with this code or name, if the algorithm supports it. */
  Optional<String> language(String name);

  /** What keeps it from a language that it would otherwise support. */
  default Optional<String> obstacleTo(String language) {
    return Optional.empty();
  }

  /** The English names of the languages that it supports. */
  Collection<String> languages();

  /** The settings that it has taken besides the {@code clustering.*} parameters. */
  default List<String> ownSettings() {
    return List.of();
  }

  /** The most heap that it needs for so much input, besides the input itself. */
  long workingBytes(Volume input);

  Clustering cluster(Input input);

  /** The options by which to learn the words of its clusters. */
  default Options options(Input input) {
    return input.wordOptions().build();
  }
}
