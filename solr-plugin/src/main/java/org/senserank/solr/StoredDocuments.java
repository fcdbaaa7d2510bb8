package org.senserank.solr;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.index.SegmentReader;
import org.apache.lucene.index.StoredFields;
import org.apache.lucene.misc.document.LazyDocument;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.search.DocList;
import org.apache.solr.search.SolrCache;
import org.apache.solr.search.SolrDocumentFetcher;
import org.jspecify.annotations.Nullable;

/**
 * Reads stored fields once for each document. Decompressing them costs about as much as clustering
 * them, so a document that the response will also show is left in Solr's document cache, and
 * neighbours in the index share one decompressed block.
 */
final class StoredDocuments {
  /** Longer documents stay out of the cache, which counts entries and not bytes. */
  private static final int LONGEST_CACHED = 64_000;

  /** Documents that are not shown are cached only if they fill at most one part in so many. */
  private static final int CACHE_SHARE = 10;

  /** The default codec compresses this many bytes together. */
  private static final int BLOCK_BYTES = 80 * 1024;

  /** Decompressing a whole block costs about as much as picking this many documents out of it. */
  private static final int WORTH_A_BLOCK = 8;

  private final Set<String> names;
  private final List<LeafReaderContext> leaves;
  private final @Nullable SolrCache<Integer, Document> cache;
  private final Set<Integer> shown = new HashSet<>();
  private @Nullable HeldPage held;
  private @Nullable Segment segment;

  StoredDocuments(ResponseBuilder rb, SolrDocumentFetcher fetcher, Set<String> names) {
    this.names = names;
    leaves = rb.req.getSearcher().getRawReader().leaves();
    cache = fetcher.getDocumentCache();
    DocList page = rb.getResults().docList;
    if (cache != null && page != null && showsStoredFields(rb, fetcher)) {
      held = page.size() > cache.getMaxSize() / 2 ? HeldPage.install(rb, cache) : null;
      if (held != null || page.size() <= cache.getMaxSize()) {
        page.iterator().forEachRemaining(shown::add);
      }
    }
  }

  private static boolean showsStoredFields(ResponseBuilder rb, SolrDocumentFetcher fetcher) {
    Set<String> returned = rb.rsp.getReturnFields().getLuceneFieldNames();
    return returned == null
        || returned.stream()
            .anyMatch(
                name ->
                    fetcher.getAllStored().contains(name)
                        && !fetcher.getDvsCanSubstituteStored().contains(name));
  }

  /** The document {@code docs[index]}, with at least the fields asked for. The numbers ascend. */
  Document read(int[] docs, int index) throws IOException {
    int doc = docs[index];
    Document cached = cache == null ? null : cache.get(doc);
    if (cached != null && isLoaded(cached)) {
      return cached;
    }
    if (segment == null || doc >= segment.end) {
      segment = new Segment(leaves.get(ReaderUtil.subIndex(doc, leaves)));
    }
    StoredFields reader = segment.readerFor(docs, index);
    if (cache == null
        || cached != null
        || !(shown.contains(doc) || docs.length <= cache.getMaxSize() / CACHE_SHARE)) {
      return reader.document(doc - segment.start, names);
    }
    Document whole = reader.document(doc - segment.start);
    long length = lengthOf(whole);
    if (length <= LONGEST_CACHED) {
      if (held != null) {
        held.hold(doc, whole, length);
      } else {
        cache.put(doc, whole);
      }
    }
    return whole;
  }

  /** Loading a lazy or large field would pin its text in the cache, however long it is. */
  private boolean isLoaded(Document document) {
    for (IndexableField field : document) {
      boolean loaded =
          field instanceof Field
              || (field instanceof LazyDocument.LazyField lazy && lazy.hasBeenLoaded());
      if (!loaded && names.contains(field.name())) {
        return false;
      }
    }
    return true;
  }

  private static long lengthOf(Document document) {
    long length = 0;
    for (IndexableField field : document) {
      if (field.binaryValue() != null) {
        length += field.binaryValue().length;
      } else {
        length += field.numericValue() != null ? Long.BYTES : field.stringValue().length();
      }
    }
    return length;
  }

  private static final class Segment {
    private final int start;
    private final int end;
    private final LeafReader reader;
    private final long docsPerBlock;
    private @Nullable StoredFields single;
    private @Nullable StoredFields blockwise;
    private int blockwiseUntil = -1;

    Segment(LeafReaderContext leaf) {
      reader = leaf.reader();
      start = leaf.docBase;
      end = start + reader.maxDoc();
      docsPerBlock = reader instanceof SegmentReader plain ? docsPerBlock(plain) : 0;
    }

    /** An estimate; 0 reads documents one by one, which is always right. */
    private static long docsPerBlock(SegmentReader segment) {
      try {
        // Stored text shrinks to about half, and the rest of a segment makes up the other half.
        long bytes = segment.getSegmentInfo().sizeInBytes();
        return Math.min(1024, (long) BLOCK_BYTES * segment.maxDoc() / bytes);
      } catch (IOException mergedAway) {
        // An open reader outlives its segment's files.
        return 0;
      }
    }

    StoredFields readerFor(int[] docs, int index) throws IOException {
      int ahead = index + WORTH_A_BLOCK - 1;
      if (ahead < docs.length
          && docs[ahead] < end
          && docs[ahead] - docs[index] < docsPerBlock / 2) {
        blockwiseUntil = ahead;
      }
      if (index <= blockwiseUntil) {
        if (blockwise == null) {
          blockwise = ((SegmentReader) reader).getFieldsReader().getMergeInstance();
        }
        return blockwise;
      }
      if (single == null) {
        single = reader.storedFields();
      }
      return single;
    }
  }
}
