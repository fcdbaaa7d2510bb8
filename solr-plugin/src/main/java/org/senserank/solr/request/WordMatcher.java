package org.senserank.solr.request;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Locale;
import java.util.function.Consumer;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.analysis.tokenattributes.TermToBytesRefAttribute;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.analysis.TokenizerChain;

/** Tells whether a query would match a word, if the word were indexed with one analyser. */
final class WordMatcher {
  private static final int ASCII = 128;

  private final QueryTerms query;
  private final Analyzer analyzer;
  private final boolean anyStart;

  /** The first letters of the query's terms. */
  private final BitSet initials = new BitSet();

  /** Their first two letters, where both are ASCII. */
  private final BitSet pairs = new BitSet();

  WordMatcher(QueryTerms query) {
    this.query = query;
    analyzer = query.field().getType().getIndexAnalyzer();
    anyStart = !query.patterns().isEmpty() || addsSynonyms(analyzer);
    query.terms().forEach(term -> addStart(term.toLowerCase(Locale.ROOT)));
  }

  private void addStart(String term) {
    if (!term.isEmpty()) {
      initials.set(term.charAt(0));
    }
    if (startsInAscii(term)) {
      pairs.set(pairOf(term));
    }
  }

  private static boolean startsInAscii(String word) {
    return word.length() > 1 && word.charAt(0) < ASCII && word.charAt(1) < ASCII;
  }

  private static int pairOf(String word) {
    return word.charAt(0) * ASCII + word.charAt(1);
  }

  private static boolean addsSynonyms(Analyzer analyzer) {
    return analyzer instanceof TokenizerChain chain
        && Arrays.stream(chain.getTokenFilterFactories())
            .anyMatch(filter -> filter.getClass().getSimpleName().contains("Synonym"));
  }

  /**
   * False for most lower-cased words, without analysing them, which would add a third to a request.
   * Stemmers keep a word's first two letters, and folding turns only other letters into ASCII.
   */
  boolean mayMatch(String word) {
    if (anyStart || word.isEmpty()) {
      return anyStart;
    }
    if (startsInAscii(word)) {
      return pairs.get(pairOf(word));
    }
    return initials.get(word.charAt(0)) || (word.charAt(0) >= ASCII && !pairs.isEmpty());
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
