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
import org.apache.solr.schema.FieldType;
import org.apache.solr.schema.IndexSchema;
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
        List<Slot> slots = slots(searcher.getSchema(), field, words, rows);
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
  private static List<Slot> slots(
      IndexSchema schema, String field, List<String> words, int[][] rows) throws IOException {
    FieldType type = schema.getFieldType(field);
    List<Slot> slots = new ArrayList<>(words.size());
    for (int word = 0; word < rows.length; word++) {
      List<BytesRef> terms =
          type.isTokenized()
              ? analyse(type.getIndexAnalyzer(), field, words.get(word))
              : List.of(new BytesRef(words.get(word)));
      int place = rows[word].length;
      rows[word] = Arrays.copyOf(rows[word], place + 1 + terms.size());
      rows[word][place] = terms.size();
      for (BytesRef term : terms) {
        slots.add(new Slot(term, word, ++place));
      }
    }
    return slots;
  }

  private static List<BytesRef> analyse(Analyzer analyzer, String field, String word)
      throws IOException {
    List<BytesRef> terms = new ArrayList<>(1);
    try (TokenStream tokens = analyzer.tokenStream(field, word)) {
      TermToBytesRefAttribute term = tokens.getAttribute(TermToBytesRefAttribute.class);
      tokens.reset();
      while (tokens.incrementToken()) {
        terms.add(BytesRef.deepCopyOf(term.getBytesRef()));
      }
      tokens.end();
    }
    return terms;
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
