package org.senserank;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.Hits;
import org.senserank.internal.analysis.Role;
import org.senserank.internal.labels.Labeller;
import org.senserank.internal.linkrank.PrSim;
import org.senserank.internal.linkrank.Prsc;
import org.senserank.internal.linkrank.TextSc;
import org.senserank.internal.math.Affinity;
import org.senserank.internal.senses.Partition;
import org.senserank.internal.senses.SenseFinder;
import org.senserank.internal.signals.Signals;

/** One clustering, from results to labelled clusters. Algorithms differ only in how they group. */
final class Pipeline {
  /** For the algorithms that cannot choose: the k at which Moreno and Dias did best. */
  private static final int DEFAULT_CLUSTERS = 5;

  /** A smaller sense can be read at a glance. */
  private static final int LEAST_SPLIT = 8;

  private final Map<String, Double> stageMillis = new LinkedHashMap<>();
  private long stageStart = System.nanoTime();

  private final Algorithm algorithm;
  private final Options options;

  /**
   * For each hit, its place in the caller's list. Hits are in id order, whatever that list's is.
   */
  private final int[] positions;

  private final Hits hits;
  private final Signals signals;
  private final SenseFinder senseFinder;

  Pipeline(Algorithm algorithm, List<SearchResult> given, Options options) {
    this.algorithm = algorithm;
    this.options = options;
    SearchResult[] results = given.toArray(new SearchResult[0]);
    Integer[] byId = new Integer[results.length];
    Arrays.setAll(byId, position -> position);
    Arrays.sort(byId, Comparator.comparing(position -> results[position].id()));
    positions = new int[results.length];
    List<SearchResult> sorted = new ArrayList<>(results.length);
    for (int position : byId) {
      positions[sorted.size()] = position;
      sorted.add(results[position]);
    }
    hits = new Hits(sorted, options, () -> endStage("analyse"));

    endStage("statistics");
    signals = new Signals(hits);
    senseFinder = new SenseFinder(hits, signals);
  }

  Clustering run() {
    Partition partition = group();
    endStage("group");
    List<Cluster> clusters = clusters(partition);
    int[] strays =
        IntStream.range(0, hits.size())
            .filter(hit -> partition.group(hit) == Partition.NONE)
            .toArray();
    endStage("label");
    return new Clustering(
        clusters, positionsOf(strays), options.explain() ? explain(partition) : null);
  }

  private Partition group() {
    boolean automatic = options.clusters() == Options.AUTOMATIC;
    int k = automatic ? DEFAULT_CLUSTERS : options.clusters();
    return switch (algorithm) {
      case SENSE_RANK -> senseFinder.senses(this::endStage);
      case TERM_TOPICS ->
          Partition.of(
              signals.strongestTopics(), automatic ? 2 : 1, automatic ? Options.MAX_CLUSTERS : k);
      case PRSC ->
          Partition.of(
              Prsc.cluster(ranks(), options.lowestRank(), k, options.seed(), options.checkpoint()),
              1,
              k);
      case PRSIM -> Partition.of(PrSim.cluster(ranks(), options.lowestRank(), k), 1, k);
      case TEXT_SC -> Partition.of(textSc(k), 1, k);
    };
  }

  private double[] ranks() {
    return IntStream.range(0, hits.size()).mapToDouble(hit -> hits.result(hit).rank()).toArray();
  }

  private int[] textSc(int k) {
    Corpus corpus = hits.corpus();
    int[] starts = new int[hits.size() + 1];
    int[] terms = new int[corpus.tokenCount()];
    int size = 0;
    for (int hit = 0; hit < hits.size(); hit++) {
      for (int token = corpus.firstTokenOfDocument(hit);
          token < corpus.firstTokenOfDocument(hit + 1);
          token++) {
        if (hits.role(token) != Role.PATH && hits.role(token) != Role.EXCLUDED) {
          terms[size++] = corpus.term(token);
        }
      }
      starts[hit + 1] = size;
    }
    return TextSc.cluster(
        corpus.termCount(),
        starts,
        Arrays.copyOf(terms, size),
        k,
        options.seed(),
        options.checkpoint());
  }

  private List<Cluster> clusters(Partition partition) {
    Labeller labeller = new Labeller(hits);
    int[][] groups = partition.members();
    // Senses are named before subtopics, so that they get the best phrases at either depth.
    List<List<String>> labels = Arrays.stream(groups).map(labeller::label).toList();
    List<Cluster> clusters = new ArrayList<>();
    for (int group = 0; group < groups.length; group++) {
      int[] members = groups[group];
      boolean split = options.levels() > 1 && members.length >= LEAST_SPLIT;
      clusters.add(
          new Cluster(
              labels.get(group),
              score(partition, members),
              positionsOf(members),
              split ? subclusters(members, labeller) : List.of()));
    }
    return clusters;
  }

  private List<Cluster> subclusters(int[] members, Labeller labeller) {
    Partition subtopics = senseFinder.subtopics(members);

    if (subtopics.groupCount() < 2) {
      return List.of();
    }
    List<Cluster> subclusters = new ArrayList<>();
    for (int[] places : subtopics.members()) {
      int[] inner = Arrays.stream(places).map(place -> members[place]).toArray();
      subclusters.add(
          new Cluster(
              labeller.label(inner), score(subtopics, places), positionsOf(inner), List.of()));
    }
    return subclusters;
  }

  private static double score(Partition partition, int[] members) {
    double total = 0;
    for (int member : members) {
      total += partition.strength(member);
    }
    return Math.round(total * 1000) / 1000.0;
  }

  private List<Integer> positionsOf(int[] members) {
    int[] ascending = new int[members.length];
    Arrays.setAll(ascending, i -> positions[members[i]]);
    Arrays.sort(ascending);
    Integer[] boxed = new Integer[members.length];
    Arrays.setAll(boxed, i -> ascending[i]);
    return List.of(boxed);
  }

  private Explanation explain(Partition partition) {
    Map<Signal, Affinity> affinities =
        algorithm == Algorithm.SENSE_RANK
            ? signals.among(IntStream.range(0, hits.size()).toArray())
            : Map.of();
    Map<Signal, Double> weights = new EnumMap<>(Signal.class);
    affinities.keySet().forEach(signal -> weights.put(signal, options.weight(signal)));
    switch (algorithm) {
      case SENSE_RANK -> {}
      case TERM_TOPICS -> weights.put(Signal.TOPICS, 1.0);
      case PRSC, PRSIM -> weights.put(Signal.RANK, 1.0);
      case TEXT_SC -> weights.put(Signal.TERMS, 1.0);
    }
    Double[] strengths = new Double[hits.size()];
    for (int hit = 0; hit < strengths.length; hit++) {
      strengths[positions[hit]] = (double) partition.strength(hit);
    }
    return new Explanation(
        Collections.unmodifiableMap(stageMillis),
        Collections.unmodifiableMap(weights),
        List.of(strengths),
        Explainer.evidence(hits, partition, affinities));
  }

  private void endStage(String name) {
    options.checkpoint().run();
    long now = System.nanoTime();
    stageMillis.put(name, (now - stageStart) / 1e6);
    stageStart = now;
  }
}
