package org.senserank.solr;

import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import org.apache.lucene.document.Document;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.response.BasicResultContext;
import org.apache.solr.response.ResultContext;
import org.apache.solr.search.DocIterator;
import org.apache.solr.search.SolrCache;
import org.jspecify.annotations.Nullable;

/**
 * A page too large for the document cache. It holds the documents that were read for clustering,
 * and caches each just as the response writer comes to it, so that none is read twice.
 */
final class HeldPage extends BasicResultContext {
  private static final long MOST_CHARS = 4_000_000;

  private final SolrCache<Integer, Document> cache;
  private final Map<Integer, Document> documents = new HashMap<>();
  private long chars;

  private HeldPage(ResponseBuilder rb, SolrCache<Integer, Document> cache) {
    super(rb);
    this.cache = cache;
  }

  /** Takes the place of the response's page, unless it has none of the ordinary kind. */
  static @Nullable HeldPage install(ResponseBuilder rb, SolrCache<Integer, Document> cache) {
    if (!(rb.rsp.getResponse() instanceof ResultContext page)
        || page.getClass() != BasicResultContext.class
        || !page.getDocList().equals(rb.getResults().docList)) {
      return null;
    }
    HeldPage held = new HeldPage(rb, cache);
    NamedList<Object> response = rb.rsp.getValues();
    response.setVal(response.indexOf("response", 0), held);
    return held;
  }

  void hold(int doc, Document document, long length) {
    chars += length;
    if (chars <= MOST_CHARS) {
      documents.put(doc, document);
    }
  }

  @Override
  public Iterator<SolrDocument> getProcessedDocuments() {
    Iterator<SolrDocument> written = super.getProcessedDocuments();
    DocIterator docs = getDocList().iterator();
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return written.hasNext();
      }

      @Override
      public SolrDocument next() {
        int doc = docs.nextDoc();
        Document document = documents.remove(doc);
        if (document != null) {
          cache.put(doc, document);
        }
        return written.next();
      }
    };
  }
}
