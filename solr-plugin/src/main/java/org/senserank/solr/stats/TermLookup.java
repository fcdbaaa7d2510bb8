package org.senserank.solr.stats;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.TermToBytesRefAttribute;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.schema.FieldType;
import org.apache.solr.search.SolrIndexSearcher;
import org.jspecify.annotations.Nullable;

/** Looks words up in an index's term dictionaries. */
final class TermLookup {
  private TermLookup() {}

  /** One of a word's terms; places count from 0. */
  private record Slot(BytesRef term, int word, int place) {}

  /**
   * What one field type makes of the words.
   *
   * @param slots in the order of their terms, so that each seek goes on from where the last ended
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Analysis(int[] termCounts, List<Slot> slots) {}

  /** The words' rows, as {@link WordRows} describes them. */
  static int[][] rows(
      SolrIndexSearcher searcher, List<String> fields, List<String> words, Runnable checkpoint) {
    Map<FieldType, Analysis> byType = new HashMap<>();
    List<@Nullable Analysis> analyses = new ArrayList<>();
    for (String field : fields) {
      FieldType type = searcher.getSchema().getFieldTypeNoEx(field);
      boolean used = type != null && searcher.getFieldInfos().fieldInfo(field) != null;
      analyses.add(used ? byType.computeIfAbsent(type, key -> analyse(words, field, key)) : null);
    }
    int[][] rows = new int[words.size()][];
    Arrays.setAll(rows, word -> emptyRow(word, analyses));
    int[] fieldStarts = new int[words.size()];
    for (int field = 0; field < fields.size(); field++) {
      Analysis analysis = analyses.get(field);
      if (analysis != null) {
        for (LeafReaderContext leaf : searcher.getRawReader().leaves()) {
          checkpoint.run();
          addFrequencies(leaf.reader(), fields.get(field), analysis.slots, fieldStarts, rows);
        }
      }
      for (int word = 0; word < rows.length; word++) {
        rows[word][fieldStarts[word]] =
            analysis == null ? WordRows.UNUSED_FIELD : analysis.termCounts[word];
        fieldStarts[word] += width(word, analysis);
      }
    }
    return rows;
  }

  private static int[] emptyRow(int word, List<@Nullable Analysis> analyses) {
    int length = 0;
    for (Analysis analysis : analyses) {
      length += width(word, analysis);
    }
    return new int[length];
  }

  private static int width(int word, @Nullable Analysis analysis) {
    return WordRows.offsetOf(analysis == null ? 0 : analysis.termCounts[word]);
  }

  private static Analysis analyse(List<String> words, String field, FieldType type) {
    int[] termCounts = new int[words.size()];
    List<Slot> slots = new ArrayList<>(words.size());
    for (int word = 0; word < termCounts.length; word++) {
      for (BytesRef term : termsOf(words.get(word), field, type)) {
        slots.add(new Slot(term, word, termCounts[word]++));
      }
    }
    slots.sort(Comparator.comparing(Slot::term));
    return new Analysis(termCounts, slots);
  }

  private static List<BytesRef> termsOf(String word, String field, FieldType type) {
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
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return terms;
  }

  private static void addFrequencies(
      LeafReader segment, String field, List<Slot> slots, int[] fieldStarts, int[][] rows) {
    try {
      Terms terms = Terms.getTerms(segment, field);
      TermsEnum dictionary = terms.iterator();
      LiveFrequencies live = new LiveFrequencies(segment);
      for (Slot slot : slots) {
        if (dictionary.seekExact(slot.term)) {
          LiveFrequencies.Frequencies found = live.of(dictionary);
          int[] row = rows[slot.word];
          int at = fieldStarts[slot.word] + WordRows.offsetOf(slot.place);
          row[at] += found.docFreq();
          if (terms.hasFreqs()) {
            row[at + 1] = (int) Math.min(Integer.MAX_VALUE, row[at + 1] + found.occurrences());
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
