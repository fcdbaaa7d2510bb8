package org.senserank.solr.read;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.lucene.document.Document;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.index.SegmentReader;
import org.apache.lucene.index.StoredFields;
import org.apache.solr.search.SolrIndexSearcher;
import org.jspecify.annotations.Nullable;

/**
 * Reads the stored fields of documents in ascending order. Lucene decompresses anew for each
 * document, which for snippets takes longer than clustering them. Where hits lie close together,
 * its reader for merges decompresses their block once.
 */
final class StoredFieldsReader {
  /** The default codec compresses this many bytes together. */
  private static final int BLOCK_BYTES = 80 * 1024;

  private static final int MOST_DOCS_PER_BLOCK = 1024;

  /** Decompressing a whole block costs about as much as picking this many documents out of it. */
  private static final int WORTH_A_BLOCK = 8;

  private final List<LeafReaderContext> leaves;
  private final int[] docs;
  private final Set<String> names;
  private @Nullable Segment segment;

  /** Takes all the documents that will be read, in ascending order. */
  StoredFieldsReader(SolrIndexSearcher searcher, int[] docs, Set<String> names) {
    leaves = searcher.getRawReader().leaves();
    this.docs = docs;
    this.names = names;
  }

  Document read(int doc) throws IOException {
    if (segment == null || doc >= segment.end) {
      segment = new Segment(leaves.get(ReaderUtil.subIndex(doc, leaves)), doc);
    }
    return segment.read(doc);
  }

  private final class Segment {
    private final LeafReaderContext leaf;
    private final int end;
    private final long docsPerBlock;
    private final ShortDocuments cache;
    private final Map<Integer, Document> cached = new HashMap<>();

    /** Those that must be decompressed, in ascending order. */
    private final int[] unread;

    private @Nullable StoredFields single;
    private @Nullable StoredFields blockwise;
    private int blockwiseUntil = -1;

    Segment(LeafReaderContext leaf, int first) {
      this.leaf = leaf;
      end = leaf.docBase + leaf.reader().maxDoc();

      cache = new ShortDocuments(leaf.reader(), names);
      IntStream.Builder missing = IntStream.builder();
      for (int i = Arrays.binarySearch(docs, first); i < docs.length && docs[i] < end; i++) {
        Document document = cache.get(docs[i] - leaf.docBase);
        if (document == null) {
          missing.add(docs[i]);
        } else {
          cached.put(docs[i], document);
        }
      }
      unread = missing.build().toArray();
      // A new segment's size takes calls to the file system, so it is asked only where it matters.
      docsPerBlock =
          unread.length >= WORTH_A_BLOCK && leaf.reader() instanceof SegmentReader plain
              ? docsPerBlock(plain)
              : 0;
    }

    Document read(int doc) throws IOException {
      Document document = cached.get(doc);
      if (document == null) {
        document = readerFor(doc).document(doc - leaf.docBase, names);
        cache.offer(doc - leaf.docBase, document);
      }
      return document;
    }

    /** An estimate; 0 reads documents one by one, which is always right. */
    private static long docsPerBlock(SegmentReader segment) {
      try {
        // Stored text shrinks to about half, and the rest of a segment makes up the other half.
        long bytes = segment.getSegmentInfo().sizeInBytes();
        return Math.min(MOST_DOCS_PER_BLOCK, (long) BLOCK_BYTES * segment.maxDoc() / bytes);
      } catch (IOException mergedAway) {
        // An open reader outlives its segment's files.
        return 0;
      }
    }

    private StoredFields readerFor(int doc) throws IOException {
      int ahead = Arrays.binarySearch(unread, doc) + WORTH_A_BLOCK - 1;
      if (ahead < unread.length && unread[ahead] - doc < docsPerBlock / 2) {
        blockwiseUntil = unread[ahead];
      }
      if (doc <= blockwiseUntil) {
        if (blockwise == null) {
          blockwise = ((SegmentReader) leaf.reader()).getFieldsReader().getMergeInstance();
        }
        return blockwise;
      }
      if (single == null) {
        single = leaf.reader().storedFields();
      }
      return single;
    }
  }
}
