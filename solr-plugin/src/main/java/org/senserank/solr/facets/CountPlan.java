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
 * @param clustered the query for the hits that are placed by their ids, and so are not counted
 * @param root the rules of the clusters
 */
public record CountPlan(String clustered, Branch root) {
  /** All the hits, languages, senses and subtopics. */
  private static final int LEVELS = 4;

  /** The number of children, the threshold and the query, which has its line breaks escaped. */
  private static final Pattern LINE = Pattern.compile("(?s)([0-9]{1,9}) ([0-9]{1,9}) (.*)");

  public static CountPlan of(String idField, Branch root) {
    return new CountPlan(IdFilter.of(idField, root.ids()), root);
  }

  /** The form in which a shard gets it: a line for the ids, then one for each branch. */
  public String toText() {
    StringBuilder text = new StringBuilder(clustered);
    append(root, text);
    return text.toString();
  }

  private static void append(Branch branch, StringBuilder text) {
    text.append('\n').append(branch.children().size());
    text.append(' ').append(branch.rule().threshold()).append(' ').append(branch.rule().query());
    branch.children().forEach(child -> append(child, text));
  }

  /** Reads {@link #toText}. The branches have no ids. */
  public static CountPlan parse(String text) {
    Iterator<String> lines = List.of(text.split("\n", -1)).iterator();
    return new CountPlan(lines.next(), parse(lines, 1));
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
    return new Branch(
        List.of(), new Rule(line.group(3), Integer.parseInt(line.group(2))), children);
  }
}
