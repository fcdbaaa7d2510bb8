package org.senserank.evaluation.methods;

import static java.util.stream.Collectors.toSet;

import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.senserank.Options;
import org.senserank.SearchResult;

/** One row of a comparison: a name, and a way to group results. */
public record Method(String name, Clusterer clusterer, Set<Trait> traits) {
  /** What a comparison must know of a method. */
  public enum Trait {
    /** Its answer depends on the seed, so its scores are averaged over several. */
    RANDOM,
    /** It can be told how many clusters to make. */
    TAKES_COUNT,
    /** It reads nothing but link ranks. */
    NEEDS_RANKS,
    /** It names its clusters. */
    LABELS,
    /** It runs only on the languages that Carrot2 has. */
    CARROT2,
    /** It runs on a server, with that server's own counts. */
    REMOTE
  }

  Method(String name, Clusterer clusterer, Trait... traits) {
    this(name, clusterer, Set.of(traits));
  }

  /** The name without its number of clusters or its variant: PRSC for {@code PRSC-5, shuffled}. */
  public String family() {
    return name.replaceFirst("(-[0-9]+)?(, .*)?$", "");
  }

  public boolean is(Trait trait) {
    return traits.contains(trait);
  }

  /** This method under another name, with some of its settings fixed. */
  public Method with(String newName, UnaryOperator<Options.Builder> settings) {
    return new Method(
        newName,
        (results, options) ->
            clusterer.cluster(results, settings.apply(options.toBuilder()).build()),
        traits);
  }

  /** This method, run with the first seed only. */
  public Method withOneSeed() {
    return new Method(
        name, clusterer, traits.stream().filter(trait -> trait != Trait.RANDOM).collect(toSet()));
  }

  /** This method on ranks that no other method sees, looked up by URL. */
  public Method withRanks(String variant, ToDoubleFunction<String> rankOfUrl) {
    UnaryOperator<SearchResult> ranked =
        result ->
            result.withRank(
                result.url() == null ? Double.NaN : rankOfUrl.applyAsDouble(result.url()));
    return new Method(
        name + ", " + variant,
        (results, options) -> clusterer.cluster(results.stream().map(ranked).toList(), options),
        traits.stream().filter(trait -> trait != Trait.NEEDS_RANKS).collect(toSet()));
  }

  /** This method for {@code k} clusters, named as in {@code PRSC-5}. */
  public Method withClusters(int k) {
    return with(name + "-" + k, options -> options.clusters(k));
  }
}
