package org.senserank.solr;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.senserank.Algorithm;
import org.senserank.Clustering;
import org.senserank.Options;
import org.senserank.ranks.RankStore;
import org.senserank.text.Language;

/** One of the core's algorithms. */
final class SenseClusterer implements Clusterer {
  private final Algorithm algorithm;
  private final Function<Language, Language> analysis;
  private final @Nullable RankStore rankStore;

  SenseClusterer(
      Algorithm algorithm, Function<Language, Language> analysis, @Nullable RankStore rankStore) {
    this.algorithm = algorithm;
    this.analysis = analysis;
    this.rankStore = rankStore;
  }

  @Override
  public String name() {
    return algorithm.key();
  }

  @Override
  public Optional<String> language(String name) {
    return Language.named(name).map(Language::name);
  }

  @Override
  public List<String> languages() {
    return Language.names();
  }

  @Override
  public Clustering cluster(List<Hit> hits, String language, Job job, IndexStatistics statistics) {
    Settings settings = job.settings();
    Options.Builder options =
        Options.builder()
            .query(QueryWords.of(job.rb(), settings))
            .language(analysis.apply(Language.named(language).orElseThrow()))
            .statistics(statistics.in(job.fields().wordFields(job.rb().req)))
            .linkStatistics(statistics.in(job.fields().linkFields()))
            .clusters(settings.integer(Parameter.CLUSTERS, Options.AUTOMATIC))
            .levels(settings.integer(Parameter.LEVELS))
            .maxLabels(Math.max(1, settings.integer(Parameter.MAX_LABELS, 1)))
            .excludedLabels(settings.excludedLabels())
            .explain(job.rb().isDebug())
            .checkpoint(job::checkpoint);
    settings.weights().forEach(options::weight);
    if (rankStore != null) {
      options.lowestRank(rankStore.lowestRank());
    }
    return algorithm.cluster(hits.stream().map(Hit::result).toList(), options.build());
  }
}
