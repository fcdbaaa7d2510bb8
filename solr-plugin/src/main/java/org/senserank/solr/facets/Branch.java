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

  /**
   * About how many characters the rules take in all the filters below this branch. Each filter
   * repeats the rules of its rivals, and of its ancestors' rivals.
   */
  public long ruleChars() {
    return ruleChars(0);
  }

  private long ruleChars(long inherited) {
    long own =
        inherited
            + children.stream()
                .filter(child -> !child.rule.query().isEmpty())
                .mapToLong(child -> child.rule.margin().length())
                .sum();
    return own + children.stream().mapToLong(child -> child.ruleChars(own)).sum();
  }
}
