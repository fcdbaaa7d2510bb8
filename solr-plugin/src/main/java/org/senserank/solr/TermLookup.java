package org.senserank.solr;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.TermToBytesRefAttribute;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.search.SolrIndexSearcher;

/** Looks words up in an index's term dictionaries. */
final class TermLookup {
  private TermLookup() {}

  /** A term, and the place in a word's row where its frequency goes. */
  private record Slot(BytesRef term, int word, int place) {}

  /** The words' rows, as {@link WordCounts} describes them. */
  static int[][] rows(
      SolrIndexSearcher searcher, List<String> fields, List<String> words, Runnable checkpoint) {
    int[][] rows = new int[words.size()][0];
    try {
      for (String field : fields) {
        List<Slot> slots = analyse(searcher.getSchema().getIndexAnalyzer(), field, words, rows);
        // In sorted order each seek goes on from the block where the last one ended.
        slots.sort(Comparator.comparing(Slot::term));
        for (LeafReaderContext leaf : searcher.getRawReader().leaves()) {
          checkpoint.run();
          Terms terms = leaf.reader().terms(field);
          if (terms != null) {
            addFrequencies(terms.iterator(), slots, rows);
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return rows;
  }

  /** Gives each row room for the terms that this field makes of its word. */
  private static List<Slot> analyse(
      Analyzer analyzer, String field, List<String> words, int[][] rows) throws IOException {
    List<Slot> slots = new ArrayList<>(words.size());
    for (int word = 0; word < rows.length; word++) {
      int start = rows[word].length;
      int terms = 0;
      try (TokenStream tokens = analyzer.tokenStream(field, words.get(word))) {
        TermToBytesRefAttribute term = tokens.getAttribute(TermToBytesRefAttribute.class);
        tokens.reset();
        while (tokens.incrementToken()) {
          terms++;
          slots.add(new Slot(BytesRef.deepCopyOf(term.getBytesRef()), word, start + terms));
        }
        tokens.end();
      }
      rows[word] = Arrays.copyOf(rows[word], start + 1 + terms);
      rows[word][start] = terms;
    }
    return slots;
  }

  private static void addFrequencies(TermsEnum dictionary, List<Slot> slots, int[][] rows)
      throws IOException {
    for (Slot slot : slots) {
      if (dictionary.seekExact(slot.term())) {
        rows[slot.word()][slot.place()] += dictionary.docFreq();
      }
    }
  }
}
