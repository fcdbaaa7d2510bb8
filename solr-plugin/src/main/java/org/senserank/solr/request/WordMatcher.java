package org.senserank.solr.request;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.BitSet;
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

  private final QueryTerms query;
  private final Analyzer analyzer;
  private final BitSet initials = new BitSet();
  private final boolean anyInitial;
  private final boolean asciiInitial;

  WordMatcher(QueryTerms query) {
    this.query = query;
    analyzer = query.field().getType().getIndexAnalyzer();
    query.terms().stream()
        .filter(term -> !term.isEmpty())
        .forEach(term -> initials.set(Character.toLowerCase(term.charAt(0))));
    asciiInitial = initials.previousSetBit(LAST_ASCII) >= 0;
    anyInitial = !query.patterns().isEmpty() || addsSynonyms(analyzer);
  }

  private static boolean addsSynonyms(Analyzer analyzer) {
    return analyzer instanceof TokenizerChain chain
        && Arrays.stream(chain.getTokenFilterFactories())
            .anyMatch(filter -> filter.getClass().getSimpleName().contains("Synonym"));
  }

  /**
   * False for most lower-cased words, without analysing them, which would add a third to a request:
   * stemmers keep a word's first letter, and folding changes only letters outside ASCII.
   */
  boolean mayMatch(String word) {
    return anyInitial
        || (!word.isEmpty()
            && (initials.get(word.charAt(0)) || (asciiInitial && word.charAt(0) > LAST_ASCII)));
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
