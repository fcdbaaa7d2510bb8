package org.senserank.solr.carrot2;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.SolrParams;
import org.carrot2.clustering.ClusteringAlgorithm;
import org.carrot2.clustering.ClusteringAlgorithmProvider;
import org.carrot2.clustering.kmeans.BisectingKMeansClusteringAlgorithm;
import org.carrot2.clustering.lingo.LingoClusteringAlgorithm;
import org.carrot2.clustering.stc.STCClusteringAlgorithm;
import org.carrot2.language.LabelFilter;
import org.carrot2.language.LanguageComponents;
import org.carrot2.language.LoadedLanguages;
import org.carrot2.language.StopwordFilter;
import org.senserank.Cluster;
import org.senserank.Clustering;
import org.senserank.solr.algorithm.Clusterer;
import org.senserank.solr.params.Parameter;
import org.senserank.solr.params.Settings;
import org.senserank.solr.read.Hit;
import org.senserank.solr.read.Volume;
import org.senserank.solr.request.ClusteringRequest;
import org.senserank.solr.request.QueryWords;
import org.senserank.text.Language;

/** One of Carrot2's algorithms, given the same input as the stock module gives it. */
final class Carrot2Clusterer implements Clusterer {
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");

  private static final long BYTES_AT_LEAST = 3_000_000;
  private static final long BYTES_PER_HIT = 3000;
  private static final long BYTES_PER_CHAR = 20;

  /** A suffix tree over all the words. */
  private static final long STC_BYTES_PER_CHAR = 25;

  /** The matrix, and the copies that factorising makes of it. */
  private static final long BYTES_PER_CELL = 32;

  /** At least so much text goes to each distinct term that results share. */
  private static final long CHARS_PER_TERM = 20;

  private final List<String> ownSettings = new ArrayList<>();
  private final String name;
  private final ClusteringAlgorithm algorithm;
  private final LoadedLanguages languages;

  Carrot2Clusterer(
      ClusteringAlgorithmProvider provider, LoadedLanguages languages, Settings settings) {
    this.name = provider.name();
    this.algorithm = provider.get();
    this.languages = languages;
    ModifiableSolrParams implied = new ModifiableSolrParams();
    if (settings.has(Parameter.CLUSTERS)) {
      // The nearest that Lingo, STC and k-means have, in that order. None of them is exact.
      for (String key : List.of("desiredClusterCount", "maxClusters", "clusterCount")) {
        implied.set(key, Math.max(2, settings.integer(Parameter.CLUSTERS)));
      }
    }
    algorithm.accept(
        new Carrot2Attributes(SolrParams.wrapDefaults(implied, settings.raw()), "", ownSettings));
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Optional<String> language(String name) {
    return Optional.of(name)
        .filter(this::supports)
        .or(() -> Language.named(name).map(Language::name).filter(this::supports));
  }

  @Override
  public List<String> languages() {
    return languages.languages().stream().filter(this::supports).toList();
  }

  private boolean supports(String language) {
    return languages.languages().contains(language)
        && algorithm.supports(languages.language(language));
  }

  @Override
  public List<String> ownSettings() {
    return ownSettings;
  }

  @Override
  public long workingBytes(Volume input) {
    long perChar =
        algorithm instanceof STCClusteringAlgorithm ? STC_BYTES_PER_CHAR : BYTES_PER_CHAR;
    return BYTES_AT_LEAST
        + BYTES_PER_HIT * input.hits()
        + perChar * input.chars()
        + BYTES_PER_CELL * matrixCells(input);
  }

  /** Of the term-document matrix, whose limit a request may raise. */
  private long matrixCells(Volume input) {
    int limit = 0;
    if (algorithm instanceof LingoClusteringAlgorithm lingo) {
      limit = lingo.matrixBuilder.maximumMatrixSize.get();
    } else if (algorithm instanceof BisectingKMeansClusteringAlgorithm kMeans) {
      limit = kMeans.matrixBuilder.maximumMatrixSize.get();
    }
    return Math.min(limit, input.hits() * input.chars() / CHARS_PER_TERM);
  }

  @Override
  public Clustering cluster(Input input) {
    ClusteringRequest request = input.request();
    List<Hit> hits = input.hits();
    if (request.settings().raw().get(QueryWords.HINT) == null) {
      SolrParams hint =
          new ModifiableSolrParams()
              .set(QueryWords.HINT, QueryWords.termsOf(request.rb().getQuery()));
      algorithm.accept(new Carrot2Attributes(hint, "", new ArrayList<>()));
    }
    // Carrot2's clusters depend on the order of its input.
    Stream<Source> sources =
        IntStream.range(0, hits.size())
            .mapToObj(position -> new Source(position, hits.get(position)))
            .sorted(Comparator.comparing(source -> source.hit().id()));
    List<org.carrot2.clustering.Cluster<Source>> found =
        algorithm.cluster(sources, components(input.language(), request));
    request.checkLimits();
    List<Cluster> clusters = shown(convert(found), request.settings());
    BitSet strays = new BitSet();
    strays.set(0, hits.size());
    clusters.forEach(cluster -> cluster.members().forEach(strays::clear));
    return new Clustering(clusters, strays.stream().boxed().toList(), null);
  }

  /**
   * Carrot2 cannot be interrupted, so the query's limits are checked whenever it asks about a word.
   */
  private LanguageComponents components(String language, ClusteringRequest request) {
    List<String> excluded =
        request.settings().excludedLabels().stream().map(Carrot2Clusterer::spaced).toList();
    Predicate<CharSequence> allowed =
        text -> {
          request.checkLimits();
          return excluded.isEmpty() || excluded.stream().noneMatch(spaced(text)::contains);
        };
    LanguageComponents components = languages.language(language);
    if (components.components().containsAll(List.of(StopwordFilter.class, LabelFilter.class))) {
      StopwordFilter words = components.get(StopwordFilter.class).and(allowed);
      LabelFilter labels = components.get(LabelFilter.class).and(allowed);
      return components
          .override(StopwordFilter.class, () -> words)
          .override(LabelFilter.class, () -> labels);
    }
    return components;
  }

  /** Lower-cased words with a space on each side, so that only whole words match. */
  private static String spaced(CharSequence text) {
    return BETWEEN_WORDS.matcher(" " + text + " ").replaceAll(" ").toLowerCase(Locale.ROOT);
  }

  /** The largest clusters that the request has room for, in Carrot2's order. */
  private static List<Cluster> shown(List<Cluster> clusters, Settings settings) {
    List<Cluster> largest =
        clusters.stream()
            .filter(cluster -> cluster.members().size() >= settings.integer(Parameter.MIN_SIZE, 0))
            .sorted(Comparator.comparing(cluster -> -cluster.members().size()))
            .limit(settings.integer(Parameter.MAX_CLUSTERS, clusters.size()))
            .toList();
    return clusters.stream().filter(largest::contains).toList();
  }

  private static List<Cluster> convert(List<org.carrot2.clustering.Cluster<Source>> found) {
    List<Cluster> clusters = new ArrayList<>();
    for (org.carrot2.clustering.Cluster<Source> cluster : found) {
      List<Cluster> subclusters = convert(cluster.getClusters());
      Set<Integer> members = new TreeSet<>();
      cluster.getDocuments().forEach(input -> members.add(input.position()));
      subclusters.forEach(subcluster -> members.addAll(subcluster.members()));
      double score = Objects.requireNonNullElse(cluster.getScore(), Double.NaN);
      clusters.add(new Cluster(cluster.getLabels(), score, List.copyOf(members), subclusters));
    }
    return clusters;
  }

  private record Source(int position, Hit hit) implements org.carrot2.clustering.Document {
    @Override
    public void visitFields(BiConsumer<String, String> visitor) {
      Map<String, List<String>> fields = new LinkedHashMap<>();
      for (int i = 0; i < hit.fields().size(); i++) {
        fields
            .computeIfAbsent(hit.fields().get(i), field -> new ArrayList<>())
            .add(hit.result().texts().get(i));
      }
      fields.forEach((field, values) -> visitor.accept(field, String.join(" . ", values)));
    }
  }
}
