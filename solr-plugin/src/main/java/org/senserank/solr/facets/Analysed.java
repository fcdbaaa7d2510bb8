package org.senserank.solr.facets;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.analysis.tokenattributes.TermToBytesRefAttribute;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.schema.SchemaField;

/**
 * What a field's query analyser makes of a text: no term, one, or a phrase.
 *
 * @param words the part of the text at each position
 */
record Analysed(String text, List<BytesRef> terms, List<String> words) {
  static Analysed of(SchemaField field, String text) {
    List<BytesRef> terms = new ArrayList<>();
    List<String> words = new ArrayList<>();
    try (TokenStream tokens =
        field.getType().getQueryAnalyzer().tokenStream(field.getName(), text)) {
      TermToBytesRefAttribute term = tokens.getAttribute(TermToBytesRefAttribute.class);
      PositionIncrementAttribute step = tokens.addAttribute(PositionIncrementAttribute.class);
      OffsetAttribute offsets = tokens.addAttribute(OffsetAttribute.class);
      tokens.reset();
      while (tokens.incrementToken()) {
        terms.add(BytesRef.deepCopyOf(term.getBytesRef()));
        if (step.getPositionIncrement() > 0) {
          // A filter that lengthens the text may give offsets past its end.
          int end = Math.min(offsets.endOffset(), text.length());
          words.add(text.substring(Math.min(offsets.startOffset(), end), end));
        }
      }
      tokens.end();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Analysed(text, terms, words);
  }

  boolean isSearchableIn(SchemaField field) {
    boolean hasPositions = !field.omitPositions() && !field.omitTermFreqAndPositions();
    return words.size() == 1 || (words.size() > 1 && hasPositions);
  }

  /** Operators are in upper case. */
  String written() {
    return words.size() == 1
            && text.chars().allMatch(c -> Character.isLetterOrDigit(c) && !Character.isUpperCase(c))
        ? text
        : Syntax.phrase(text);
  }
}
