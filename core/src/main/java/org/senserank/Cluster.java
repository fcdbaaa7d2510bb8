package org.senserank;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One sense, or one entry of a list to browse.
 *
 * @param labels phrases from the results' text, best first; never empty
 * @param score the cluster's size times its confidence
 * @param members positions in the list that was clustered, ascending; those of subclusters too
 * @param subclusters its own topics, which need not cover every member; empty at one level. They
 *     are disjoint in {@link View#SENSES}
 * @param details present if {@link Options.Builder#details} asked for them
 * @param topic what all the members hold; null for a sense, whose members need share no word
 */
public record Cluster(
    List<String> labels,
    double score,
    List<Integer> members,
    List<Cluster> subclusters,
    @Nullable Details details,
    @Nullable Topic topic) {

  public Cluster {
    labels = List.copyOf(labels);
    members = List.copyOf(members);
    subclusters = List.copyOf(subclusters);
  }

  /** A sense. */
  public Cluster(
      List<String> labels,
      double score,
      List<Integer> members,
      List<Cluster> subclusters,
      @Nullable Details details) {
    this(labels, score, members, subclusters, details, null);
  }

  /** A sense without details. */
  public Cluster(
      List<String> labels, double score, List<Integer> members, List<Cluster> subclusters) {
    this(labels, score, members, subclusters, null);
  }

  /**
   * What a search page or a retrieval pipeline shows of a sense.
   *
   * @param keywords its most telling words, best first
   * @param representative the position of its most representative result
   * @param passage plain text from that result, of about 300 characters at most, that shows the
   *     query in this sense
   * @param confidence the estimated share of its results that have one sense, from 0 to 1
   */
  public record Details(
      List<String> keywords, int representative, String passage, double confidence) {
    public Details {
      keywords = List.copyOf(keywords);
    }
  }

  /** What makes a result a member of an entry that is no sense. */
  public sealed interface Topic {}

  /**
   * The members are the results that hold a phrase in their title, or often enough anywhere.
   *
   * @param forms the ways in which the results write it, in lower case, commonest first. They may
   *     lack a word of the query that the label has
   * @param leastMentions how often a member must hold it, if its title does not
   */
  public record Phrase(List<String> forms, int leastMentions) implements Topic {
    public Phrase {
      forms = List.copyOf(forms);
    }
  }

  /** The members are the results that have this among their {@link SearchResult#categories}. */
  public record Category(String value) implements Topic {}

  /** The best label. */
  public String label() {
    return labels.get(0);
  }
}
