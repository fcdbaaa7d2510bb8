package org.senserank.solr.facets;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.solr.common.SolrException;

/**
 * What an index must know to count further hits.
 *
 * @param clustered the hits that are placed by their ids, and so are not counted
 * @param root the rules of the clusters
 */
public record CountPlan(List<String> clustered, Branch root) {
  /** All the hits, languages, senses and subtopics. */
  private static final int LEVELS = 4;

  /** The number of children, the threshold and the query, which has its line breaks escaped. */
  private static final Pattern LINE = Pattern.compile("(?s)([0-9]{1,9}) ([0-9]{1,9}) (.*)");

  /** Stands for the threshold of a topic, whose line has its condition in the query's place. */
  private static final int TOPIC = 0;

  /** The form in which a shard gets the rules: a line for each branch. */
  public String rulesAsText() {
    StringBuilder text = new StringBuilder();
    append(root, text);
    return text.toString();
  }

  private static void append(Branch branch, StringBuilder text) {
    Match match = branch.match();
    text.append(branch.children().size()).append(' ');
    text.append(match == null ? branch.rule().threshold() : TOPIC).append(' ');
    text.append(match == null ? branch.rule().query() : match.condition()).append('\n');
    branch.children().forEach(child -> append(child, text));
  }

  /** Reads {@link #rulesAsText}. The branches have no ids. */
  public static CountPlan parse(List<String> clustered, String rules) {
    return new CountPlan(clustered, parse(List.of(rules.split("\n", -1)).iterator(), 1));
  }

  private static Branch parse(Iterator<String> lines, int level) {
    Matcher line = LINE.matcher(lines.hasNext() ? lines.next() : "");
    if (!line.matches() || level > LEVELS) {
      throw new SolrException(SolrException.ErrorCode.BAD_REQUEST, "Malformed plan of counts");
    }
    List<Branch> children = new ArrayList<>();
    for (int left = Integer.parseInt(line.group(1)); left > 0; left--) {
      children.add(parse(lines, level + 1));
    }
    int threshold = Integer.parseInt(line.group(2));
    return threshold == TOPIC
        ? new Branch(List.of(), Rule.NONE, children, new Match(line.group(3), null))
        : new Branch(List.of(), new Rule(line.group(3), threshold), children);
  }
}
