package org.senserank.evaluation.data;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.senserank.SearchResult;
import org.senserank.TermStatistics;
import org.senserank.internal.analysis.Markup;

/**
 * The word counts that a Solr index of these results would give, with each text in a field of its
 * own under the standard analyser. Thread-safe.
 */
public final class CollectionStatistics implements TermStatistics {
  private static final class Count {
    int documents;
    int lastDocument = -1;
  }

  private final int documents;
  private final List<Map<String, Count>> fields = new ArrayList<>();

  private CollectionStatistics(List<SearchResult> results) {
    documents = results.size();
    try (Analyzer analyzer = new StandardAnalyzer()) {
      for (int document = 0; document < documents; document++) {
        List<String> texts = results.get(document).texts();
        for (int field = 0; field < texts.size(); field++) {
          if (field == fields.size()) {
            fields.add(new HashMap<>());
          }
          add(analyzer.tokenStream("", texts.get(field)), document, fields.get(field));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Counts the words of these results. */
  public static CollectionStatistics of(List<SearchResult> results) {
    return new CollectionStatistics(results);
  }

  /** Counts the visible words of every topic's titles and snippets. */
  public static CollectionStatistics of(DataSet data) {
    return of(
        data.hits().stream()
            .map(
                hit ->
                    SearchResult.of(
                        hit.id(), Markup.toText(hit.title()), Markup.toText(hit.snippet())))
            .toList());
  }

  private static void add(TokenStream tokens, int document, Map<String, Count> field)
      throws IOException {
    try (tokens) {
      CharTermAttribute word = tokens.addAttribute(CharTermAttribute.class);
      tokens.reset();
      while (tokens.incrementToken()) {
        Count count = field.computeIfAbsent(word.toString(), unused -> new Count());
        count.documents += count.lastDocument == document ? 0 : 1;
        count.lastDocument = document;
      }
      tokens.end();
    }
  }

  @Override
  public Counts count(List<String> words) {
    long[] frequencies = new long[words.size()];
    for (Map<String, Count> field : fields) {
      for (int i = 0; i < frequencies.length; i++) {
        Count count = field.get(words.get(i));
        frequencies[i] = Math.max(frequencies[i], count == null ? 0 : count.documents);
      }
    }
    return new Counts(documents, frequencies);
  }
}
