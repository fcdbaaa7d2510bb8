package org.senserank.solr.request;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.search.QParser;
import org.apache.solr.search.QueryParsing;
import org.apache.solr.search.SyntaxError;

/** The words that a search matches: with its wildcards and synonyms, without its negated words. */
public final class QueryWords {
  /** Carrot2's name for these words, with which a request may give them outright. */
  public static final String HINT = "queryHint";

  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

  private final String text;
  private final List<WordMatcher> matchers;

  private QueryWords(String text, List<WordMatcher> matchers) {
    this.text = text;
    this.matchers = matchers;
  }

  public static QueryWords of(ClusteringRequest request) {
    String hint = request.settings().raw().get(HINT);
    if (hint != null) {
      return new QueryWords(hint, List.of());
    }
    ResponseBuilder rb = request.rb();
    if (embedsText(rb.getQparser())) {
      return new QueryWords(typed(rb), List.of());
    }
    List<QueryTerms> searched = QueryTerms.of(usersQuery(rb), rb.req.getSchema());
    List<WordMatcher> matchers = searched.stream().map(WordMatcher::new).toList();
    Set<String> untyped = new LinkedHashSet<>();
    searched.forEach(query -> untyped.addAll(query.terms()));
    // Typed words are better than their terms, which may be stems. What is left are synonyms.
    List<String> words = new ArrayList<>();
    for (String word : BETWEEN_WORDS.splitAsStream(typed(rb)).distinct().toList()) {
      boolean matches = false;
      for (WordMatcher matcher : matchers) {
        matches |= matcher.matches(word, term -> untyped.remove(Term.toString(term)));
      }
      if (matches) {
        words.add(word);
      }
    }
    words.addAll(untyped);
    return new QueryWords(String.join(" ", words), matchers);
  }

  private static String typed(ResponseBuilder rb) {
    return rb.getQparser() == null ? "" : Objects.toString(rb.getQparser().getString(), "");
  }

  /** A query that Solr turns into a vector has words, but no terms. */
  private static boolean embedsText(QParser parser) {
    return parser != null
        && parser.getLocalParams() != null
        && parser.getLocalParams().get(QueryParsing.TYPE, "").endsWith("text_to_vector");
  }

  /** The query without the boosts and elevated documents that a handler adds to it. */
  public static Query usersQuery(ResponseBuilder rb) {
    try {
      Query query = rb.getQparser() == null ? null : rb.getQparser().getHighlightQuery();
      return query == null ? rb.getQuery() : query;
    } catch (SyntaxError e) {
      throw new IllegalStateException("The query was parsed once already", e);
    }
  }

  /** A query's terms as they are indexed, which is what the stock module gives to Carrot2. */
  public static String termsOf(Query query) {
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

  /** The words as they were typed, and then their synonyms. */
  public String text() {
    return text;
  }

  /** Whether the query matches this lower-cased word of a document. */
  public boolean matches(String word) {
    for (WordMatcher matcher : matchers) {
      if (matcher.mayMatch(word) && matcher.matches(word, term -> {})) {
        return true;
      }
    }
    return false;
  }
}
