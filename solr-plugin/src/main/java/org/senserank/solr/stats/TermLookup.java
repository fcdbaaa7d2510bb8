package org.senserank.solr.stats;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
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

  /** The words' rows, as {@link WordRows} describes them. */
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
            addFrequencies(terms.iterator(), new LiveDocFreq(leaf.reader()), slots, rows);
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
    FieldType type = schema.getFieldTypeNoEx(field);
    List<Slot> slots = new ArrayList<>(words.size());
    for (int word = 0; word < rows.length; word++) {
      List<BytesRef> terms = type == null ? List.of() : termsOf(words.get(word), field, type);
      int place = rows[word].length;
      rows[word] = Arrays.copyOf(rows[word], place + 1 + terms.size());
      rows[word][place] = terms.size();
      for (BytesRef term : terms) {
        slots.add(new Slot(term, word, ++place));
      }
    }
    return slots;
  }

  private static List<BytesRef> termsOf(String word, String field, FieldType type)
      throws IOException {
    if (!type.isTokenized()) {
      return List.of(new BytesRef(word));
    }
    List<BytesRef> terms = new ArrayList<>(1);
    try (TokenStream tokens = type.getIndexAnalyzer().tokenStream(field, word)) {
      TermToBytesRefAttribute term = tokens.getAttribute(TermToBytesRefAttribute.class);
      tokens.reset();
      while (tokens.incrementToken()) {
        terms.add(BytesRef.deepCopyOf(term.getBytesRef()));
      }
      tokens.end();
    }
    return terms;
  }

  private static void addFrequencies(
      TermsEnum dictionary, LiveDocFreq live, List<Slot> slots, int[][] rows) throws IOException {
    for (Slot slot : slots) {
      if (dictionary.seekExact(slot.term())) {
        rows[slot.word()][slot.place()] += live.of(dictionary);
      }
    }
  }
}
