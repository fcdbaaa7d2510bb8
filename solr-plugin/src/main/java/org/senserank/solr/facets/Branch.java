package org.senserank.solr.facets;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What decides a cluster's hits.
 *
 * @param ids the clustered hits that it holds, those of its subclusters too
 * @param rule which of its parent's further hits it takes from its rivals
 * @param match present for a topic, which has no rivals and no need of ids
 */
public record Branch(List<String> ids, Rule rule, List<Branch> children, @Nullable Match match) {
  public Branch {
    ids = List.copyOf(ids);
    children = List.copyOf(children);
  }

  public Branch(List<String> ids, Rule rule, List<Branch> children) {
    this(ids, rule, children, null);
  }

  /** The number of topics, from this branch down. */
  public int topics() {
    return (match == null ? 0 : 1) + children.stream().mapToInt(Branch::topics).sum();
  }

  private long matchChars() {
    return match == null ? 0 : match.condition().length();
  }

  /** The number of branches below this one, at any depth, plus one. */
  int size() {
    return 1 + children.stream().mapToInt(Branch::size).sum();
  }

  /** About how much heap it takes. */
  public long bytes() {
    return 2L * (rule.query().length() + 2 * matchChars())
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
            + children.stream().mapToLong(Branch::matchChars).sum()
            + children.stream()
                .filter(child -> !child.rule.query().isEmpty())
                .mapToLong(child -> child.rule.margin().length())
                .sum();
    return own + children.stream().mapToLong(child -> child.ruleChars(own)).sum();
  }
}
