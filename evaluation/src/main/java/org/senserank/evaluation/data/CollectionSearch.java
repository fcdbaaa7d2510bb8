package org.senserank.evaluation.data;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.QueryBuilder;
import org.senserank.SearchResult;

/** BM25 search in a collection that is held in memory, for queries that come without their hits. */
public final class CollectionSearch {
  private static final String FIELD = "text";

  private final Analyzer analyzer = new StandardAnalyzer();
  private final IndexSearcher searcher;

  public CollectionSearch(List<SearchResult> documents) {
    Directory directory = new ByteBuffersDirectory();
    // Without merges, Lucene numbers the documents in the order in which they were added.
    IndexWriterConfig config =
        new IndexWriterConfig(analyzer).setMergePolicy(NoMergePolicy.INSTANCE);
    try (IndexWriter writer = new IndexWriter(directory, config)) {
      for (SearchResult document : documents) {
        writer.addDocument(
            document.texts().stream()
                .map(text -> new TextField(FIELD, text, Field.Store.NO))
                .toList());
      }
      writer.commit();
      searcher = new IndexSearcher(DirectoryReader.open(directory));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The positions of the best documents that hold all of the query's words, best first. */
  public List<Integer> top(String query, int rows) {
    Query words =
        new QueryBuilder(analyzer).createBooleanQuery(FIELD, query, BooleanClause.Occur.MUST);
    List<Integer> positions = new ArrayList<>();
    try {
      for (ScoreDoc hit :
          words == null ? new ScoreDoc[0] : searcher.search(words, rows).scoreDocs) {
        positions.add(hit.doc);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return positions;
  }
}
