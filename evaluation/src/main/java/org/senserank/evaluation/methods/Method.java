package org.senserank.evaluation.methods;

import java.util.Set;
import java.util.function.UnaryOperator;
import org.senserank.Options;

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

  /** This method for {@code k} clusters, named as in {@code PRSC-5}. */
  public Method withClusters(int k) {
    return with(name + "-" + k, options -> options.clusters(k));
  }
}
