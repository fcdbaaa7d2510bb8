package org.senserank.solr.stats;

import java.io.IOException;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.Bits;
import org.jspecify.annotations.Nullable;

/**
 * Terms' frequencies in one segment, without its deleted documents. Lucene's own count keeps them
 * until a merge, so it rises with each atomic update, and differs between replicas.
 */
final class LiveFrequencies {
  /**
   * A term in more documents loses its share of the deleted ones, uncounted. That is typically off
   * by under 2%, which moves its inverse document frequency by about a thousandth.
   */
  private static final int MOST_COUNTED = 4096;

  private final @Nullable Bits live;
  private final double liveShare;
  private @Nullable PostingsEnum postings;

  LiveFrequencies(LeafReader segment) {
    live = segment.getLiveDocs();
    liveShare = (double) segment.numDocs() / segment.maxDoc();
  }

  /** In how many documents a term stands, and how often in all. */
  record Frequencies(int docFreq, long occurrences) {}

  /** Those of the term that the dictionary stands on. */
  Frequencies of(TermsEnum dictionary) throws IOException {
    if (live == null || dictionary.docFreq() > MOST_COUNTED) {
      return new Frequencies(
          (int) Math.round(dictionary.docFreq() * liveShare),
          Math.round(dictionary.totalTermFreq() * liveShare));
    }
    PostingsEnum docs = dictionary.postings(postings, PostingsEnum.FREQS);
    postings = docs;
    int docFreq = 0;
    long occurrences = 0;
    for (int doc = docs.nextDoc(); doc != DocIdSetIterator.NO_MORE_DOCS; doc = docs.nextDoc()) {
      if (live.get(doc)) {
        docFreq++;
        occurrences += docs.freq();
      }
    }
    return new Frequencies(docFreq, occurrences);
  }
}
