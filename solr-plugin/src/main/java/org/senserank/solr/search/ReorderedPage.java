package org.senserank.solr.search;

import java.util.List;
import org.apache.solr.search.DocIterator;
import org.apache.solr.search.DocList;
import org.apache.solr.search.DocSlice;

/**
 * A page whose hits come from other ranks, with the scores that they had there. The lists that they
 * come from are left as they are, since Solr's caches may hold them.
 */
final class ReorderedPage extends DocSlice {
  /** For each of its hits, a list of that hit alone. */
  private final List<DocList> sources;

  private ReorderedPage(DocList page, int[] docs, float[] scores, List<DocList> sources) {
    super(
        page.offset(),
        page.size(),
        docs,
        page.hasScores() ? scores : null,
        page.matches(),
        page.maxScore(),
        page.hitCountRelation());
    this.sources = sources;
  }

  /** Fills the ranks that the window covers from the window, in this order of its positions. */
  static DocList of(DocList page, DocList window, List<Integer> order) {
    int[] docs = new int[page.offset() + page.size()];
    float[] scores = new float[docs.length];
    DocList[] sources = new DocList[page.size()];
    for (int rank = page.offset(); rank < docs.length; rank++) {
      int position = rank - window.offset();
      DocList source =
          position < window.size()
              ? window.subset(window.offset() + order.get(position), 1)
              : page.subset(rank, 1);
      DocIterator hit = source.iterator();
      docs[rank] = hit.nextDoc();
      scores[rank] = source.hasScores() ? hit.score() : 0;
      sources[rank - page.offset()] = source;
    }
    return new ReorderedPage(page, docs, scores, List.of(sources));
  }

  @Override
  public DocIterator iterator() {
    DocIterator hits = super.iterator();
    return new DocIterator() {
      private int position = -1;

      @Override
      public boolean hasNext() {
        return hits.hasNext();
      }

      @Override
      public Integer next() {
        return nextDoc();
      }

      @Override
      public int nextDoc() {
        position++;
        return hits.nextDoc();
      }

      @Override
      public float score() {
        return hits.score();
      }

      /** Only releases of Solr that have this method call it. */
      @Override
      public Float originalScore() {
        DocIterator source = sources.get(position).iterator();
        source.nextDoc();
        return source.originalScore();
      }
    };
  }
}
