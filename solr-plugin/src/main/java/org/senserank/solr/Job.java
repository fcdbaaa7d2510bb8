package org.senserank.solr;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.solr.common.params.CursorMarkParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.request.SolrRequestInfo;
import org.apache.solr.search.QueryLimits;
import org.senserank.Cluster;
import org.senserank.Clustering;
import org.senserank.SearchResult;
import org.senserank.ranks.RankStore;

/** The clustering of one request, wherever its hits come from. */
final class Job {
  private final ResponseBuilder rb;
  private final Engine engine;
  private final Settings settings;
  private final InputFields fields;
  private final Clusterer clusterer;
  private final String language;
  private final QueryLimits limits = QueryLimits.getCurrentLimits();
  private final Diagnostics diagnostics = new Diagnostics();
  private Runnable releaseMemory = () -> {};

  /** Refuses a bad request before any searching is done. */
  Job(ResponseBuilder rb, Engine engine) {
    this.rb = rb;
    this.engine = engine;
    settings = engine.defaults().withRequest(rb.req.getParams());
    fields = InputFields.of(settings, rb.req.getSchema());
    fields.checkReadable();
    clusterer = engine.clusterer(settings, rb.req.getSchema());
    language = Engine.languageOf(clusterer, settings);
    if (diversifies() && (rb.grouping() || hasCursor())) {
      throw BadParameter.because(
          Parameter.DIVERSIFY.key
              + " reorders the hits, so it cannot go with group or cursorMark; page with start and rows");
    }
  }

  ResponseBuilder rb() {
    return rb;
  }

  Settings settings() {
    return settings;
  }

  InputFields fields() {
    return fields;
  }

  Diagnostics diagnostics() {
    return diagnostics;
  }

  boolean diversifies() {
    return settings.flag(Parameter.DIVERSIFY);
  }

  boolean hasCursor() {
    return rb.req.getParams().get(CursorMarkParams.CURSOR_MARK_PARAM) != null;
  }

  /**
   * Waits until there is memory for so many results. It is given back with the answer, or else when
   * the request ends.
   */
  void reserveMemory(int results) {
    MemoryGate.JVM
        .reserve(results, settings.charsPerDocument(results), this::checkpoint)
        .ifPresent(
            release -> {
              releaseMemory = release;
              SolrRequestInfo.getRequestInfo().addCloseHook(release::run);
            });
  }

  boolean hasLimits() {
    return limits.isLimitsEnabled();
  }

  /** Throws {@link Stopped} once the request has passed one of Solr's query limits. */
  void checkpoint() {
    if (limits.isLimitsEnabled() && limits.maybeExitWithPartialResults("clustering")) {
      throw new Stopped();
    }
  }

  /** The request has passed a limit, and its response is flagged as partial. */
  static final class Stopped extends RuntimeException {
    private static final long serialVersionUID = 1;

    Stopped() {
      super(null, null, false, false);
    }
  }

  /**
   * Clusters the hits, which are in rank order, and adds the clusters to the response.
   *
   * @return the hits' positions in an order that covers the senses, if the request asks for that
   */
  List<Integer> cluster(List<Hit> unranked, IndexStatistics statistics) {
    List<Hit> hits = unranked.stream().map(this::withStoredRank).toList();
    Map<String, List<Integer>> byLanguage = positionsByLanguage(hits);
    List<Cluster> senses = new ArrayList<>();
    List<Cluster> languages = new ArrayList<>();
    List<Integer> strays = new ArrayList<>();
    byLanguage.forEach(
        (name, positions) -> {
          List<Hit> part = positions.stream().map(hits::get).toList();
          long start = System.nanoTime();
          Clustering clustering =
              clusterer.cluster(part, name, this, diagnostics.watch(statistics));
          diagnostics.clustered(start, name, part, clustering);
          List<Cluster> clusters = renumber(clustering.clusters(), positions);
          senses.addAll(clusters);
          clustering.otherTopics().forEach(stray -> strays.add(positions.get(stray)));
          if (byLanguage.size() > 1 && !clusters.isEmpty()) {
            List<Integer> members =
                clusters.stream()
                    .flatMap(cluster -> cluster.members().stream())
                    .distinct()
                    .sorted()
                    .toList();
            languages.add(new Cluster(List.of(name), Double.NaN, members, clusters));
          }
        });
    Collections.sort(strays);
    languages.sort(Comparator.comparing(parent -> -parent.members().size()));
    respond(
        new ClusterWriter(hits, fields.id().getName(), settings)
            .write(languages.isEmpty() ? senses : languages, strays));
    if (rb.isDebug()) {
      rb.addDebugInfo(
          "clustering",
          diagnostics.describe(engine, clusterer.name(), QueryWords.of(rb, settings), hits));
    }
    // Carrot2 may put a hit in several clusters.
    return diversifies()
        ? new Clustering(senses, strays, null).diversifiedOrder().stream().distinct().toList()
        : List.of();
  }

  /** Answers a request that was {@link Stopped}. */
  void respondWithoutClusters() {
    respond(new ArrayList<>());
  }

  private void respond(List<NamedList<Object>> clusters) {
    rb.rsp.add("clusters", clusters);
    releaseMemory.run();
  }

  private Hit withStoredRank(Hit hit) {
    RankStore store = engine.rankStore();
    SearchResult result = hit.result();
    return store == null || result.hasRank()
        ? hit
        : new Hit(result.withRank(store.rankOf(result.url())), hit.fields(), hit.language());
  }

  private Map<String, List<Integer>> positionsByLanguage(List<Hit> hits) {
    Map<String, String> names = new HashMap<>();
    Map<String, List<Integer>> positions = new TreeMap<>();
    for (int position = 0; position < hits.size(); position++) {
      String written = hits.get(position).language();
      String name =
          written == null
              ? language
              : names.computeIfAbsent(
                  written, key -> clusterer.language(key.strip()).orElse(language));
      positions.computeIfAbsent(name, key -> new ArrayList<>()).add(position);
    }
    return positions;
  }

  private static List<Cluster> renumber(List<Cluster> clusters, List<Integer> positions) {
    return clusters.stream()
        .map(
            cluster ->
                new Cluster(
                    cluster.labels(),
                    cluster.score(),
                    cluster.members().stream().map(positions::get).toList(),
                    renumber(cluster.subclusters(), positions)))
        .toList();
  }
}
