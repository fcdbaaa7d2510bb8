package org.senserank.solr.facets;

import java.util.List;

/**
 * What decides a cluster's hits.
 *
 * @param ids the clustered hits that it holds, those of its subclusters too
 * @param rule which of its parent's further hits it takes
 */
public record Branch(List<String> ids, Rule rule, List<Branch> children) {
  public Branch {
    ids = List.copyOf(ids);
    children = List.copyOf(children);
  }

  /** The number of branches below this one, at any depth, plus one. */
  int size() {
    return 1 + children.stream().mapToInt(Branch::size).sum();
  }

  /** About how much heap it takes. */
  public long bytes() {
    return 2L * rule.query().length()
        + (long) Long.BYTES * ids.size()
        + children.stream().mapToLong(Branch::bytes).sum();
  }
}
