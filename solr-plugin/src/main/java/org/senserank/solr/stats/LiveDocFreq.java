package org.senserank.solr.stats;

import java.io.IOException;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.Bits;
import org.jspecify.annotations.Nullable;

/**
 * Document frequencies in one segment, without its deleted documents. Lucene's own count keeps them
 * until a merge, so it rises with each atomic update, and differs between replicas.
 */
final class LiveDocFreq {
  /**
   * A term in more documents loses its share of the deleted ones, uncounted. That is typically off
   * by under 2%, which moves its inverse document frequency by about a thousandth.
   */
  private static final int MOST_COUNTED = 4096;

  private final @Nullable Bits live;
  private final double liveShare;
  private @Nullable PostingsEnum postings;

  LiveDocFreq(LeafReader segment) {
    live = segment.getLiveDocs();
    liveShare = (double) segment.numDocs() / segment.maxDoc();
  }

  /** The frequency of the term that the dictionary stands on. */
  int of(TermsEnum dictionary) throws IOException {
    int docFreq = dictionary.docFreq();
    if (live == null) {
      return docFreq;
    }
    if (docFreq > MOST_COUNTED) {
      return (int) Math.round(docFreq * liveShare);
    }
    PostingsEnum docs = dictionary.postings(postings, PostingsEnum.NONE);
    postings = docs;
    int count = 0;
    for (int doc = docs.nextDoc(); doc != DocIdSetIterator.NO_MORE_DOCS; doc = docs.nextDoc()) {
      count += live.get(doc) ? 1 : 0;
    }
    return count;
  }
}
