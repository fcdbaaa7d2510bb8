package org.senserank.solr.request;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.analysis.tokenattributes.TermToBytesRefAttribute;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.analysis.TokenizerChain;

/** Tells whether a query would match a word, if the word were indexed with one analyser. */
final class WordMatcher {
  private static final char LAST_ASCII = 127;
  private static final int KEPT_LETTERS = 2;

  /** Comparing a word with more terms takes longer than analysing it. */
  private static final int MOST_COMPARED = 100;

  private final QueryTerms query;
  private final Analyzer analyzer;
  private final List<String> terms;
  private final boolean anyStart;

  WordMatcher(QueryTerms query) {
    this.query = query;
    analyzer = query.field().getType().getIndexAnalyzer();
    terms = List.copyOf(query.terms());
    anyStart =
        !query.patterns().isEmpty() || addsSynonyms(analyzer) || terms.size() > MOST_COMPARED;
  }

  private static boolean addsSynonyms(Analyzer analyzer) {
    return analyzer instanceof TokenizerChain chain
        && Arrays.stream(chain.getTokenFilterFactories())
            .anyMatch(filter -> filter.getClass().getSimpleName().contains("Synonym"));
  }

  /**
   * False for most lower-cased words, without analysing them, which would add a third to a request.
   */
  boolean mayMatch(String word) {
    for (int i = 0; !anyStart && i < terms.size(); i++) {
      if (startsAlike(word, terms.get(i))) {
        return true;
      }
    }
    return anyStart;
  }

  /** Stemmers keep a word's first letters, and folding turns only other letters into ASCII. */
  private static boolean startsAlike(String word, String term) {
    int length = Math.min(KEPT_LETTERS, Math.min(word.length(), term.length()));
    for (int i = 0; i < length; i++) {
      if (word.charAt(i) != Character.toLowerCase(term.charAt(i))) {
        return word.charAt(i) > LAST_ASCII && (i > 0 || term.charAt(i) <= LAST_ASCII);
      }
    }
    return true;
  }

  /**
   * Whether the query accepts a term at each of the word's positions.
   *
   * @param accepted is told of those terms
   */
  boolean matches(String word, Consumer<BytesRef> accepted) {
    BitSet matched = new BitSet();
    int positions = 0;
    try (TokenStream tokens = analyzer.tokenStream(query.field().getName(), word)) {
      TermToBytesRefAttribute term = tokens.getAttribute(TermToBytesRefAttribute.class);
      PositionIncrementAttribute step = tokens.addAttribute(PositionIncrementAttribute.class);
      tokens.reset();
      while (tokens.incrementToken()) {
        positions += step.getPositionIncrement() > 0 ? 1 : 0;
        if (query.accepts(term.getBytesRef())) {
          matched.set(positions);
          accepted.accept(term.getBytesRef());
        }
      }
      tokens.end();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return positions > 0 && matched.cardinality() == positions;
  }
}
