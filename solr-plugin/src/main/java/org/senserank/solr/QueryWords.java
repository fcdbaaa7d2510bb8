package org.senserank.solr;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.solr.handler.component.ResponseBuilder;

/** The words that a user searched for. */
final class QueryWords {
  /** Carrot2's name for these words, with which a request may give them outright. */
  static final String HINT = "queryHint";

  private static final Pattern SYNTAX =
      Pattern.compile(
          String.join(
              "|",
              "[\\[{][^\\[\\]{}]*+[\\]}]", // local parameters, ranges and vectors
              "(?<![\\p{L}\\p{N}_.])[\\p{L}\\p{N}_.]++:(?!\\s)", // field names
              "[~^]=?[\\d.]*+", // boosts, slop and fuzziness
              "\\$[\\w.]++", // references to parameters
              "\\b(?:AND|OR|NOT)\\b",
              "(?<![\\p{L}\\p{N}])[-+]", // but not the hyphen in a word
              "[&|]{2}",
              "\\*:",
              "[!()\"*?\\\\]"));

  private static final Pattern SPACES = Pattern.compile("\\s+");

  private QueryWords() {}

  /**
   * The words as typed, unstemmed, or else the terms of a query that was built of other parameters.
   */
  static String of(ResponseBuilder rb, Settings settings) {
    String hint = settings.raw().get(HINT);
    if (hint != null) {
      return hint;
    }
    String typed = rb.getQparser() == null ? null : rb.getQparser().getString();
    String words = typed == null ? "" : withoutSyntax(typed);
    return words.isEmpty() ? termsOf(rb.getQuery()) : words;
  }

  static String withoutSyntax(String query) {
    return SPACES.matcher(SYNTAX.matcher(query).replaceAll(" ")).replaceAll(" ").strip();
  }

  /** The query's terms as they are indexed. */
  static String termsOf(Query query) {
    Set<String> words = new LinkedHashSet<>();
    query.visit(
        new QueryVisitor() {
          @Override
          public void consumeTerms(Query leaf, Term... terms) {
            for (Term term : terms) {
              words.add(term.text());
            }
          }
        });
    return String.join(" ", words);
  }
}
