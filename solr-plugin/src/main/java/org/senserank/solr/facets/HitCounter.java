package org.senserank.solr.facets;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.Query;
import org.apache.solr.common.SolrException;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.DocSet;
import org.apache.solr.search.PostFilter;
import org.apache.solr.search.QParser;
import org.apache.solr.search.QueryUtils;
import org.apache.solr.search.SolrIndexSearcher;
import org.apache.solr.search.SyntaxError;
import org.apache.solr.search.WrappedQuery;

/**
 * Counts the further hits of every cluster in one pass over the postings of their words. Running
 * each filter would read all the words once for each cluster.
 */
public final class HitCounter {
  /** Documents are scored in blocks of this many, so memory does not grow with the index. */
  private static final int BLOCK = 1 << 14;

  /** A branch, ready to run on one index. Its number is its place in the tree, parents first. */
  private record Node(int number, WeightedClauses clauses, int threshold, List<Node> children) {}

  private final SolrQueryRequest req;
  private final int[] scores = new int[BLOCK];
  private int nodes;

  private HitCounter(SolrQueryRequest req) {
    this.req = req;
  }

  /**
   * The further hits of each branch in this core's index. The counts of shards add up.
   *
   * @param rb a search whose query and filters are parsed
   * @param checkpoint throws once a query limit has run out
   */
  public static long[] count(ResponseBuilder rb, CountPlan plan, Runnable checkpoint)
      throws IOException {
    HitCounter counter = new HitCounter(rb.req);
    Node root = counter.prepare(plan.root());
    WrappedQuery ids = new WrappedQuery(counter.parse(plan.clustered()));
    ids.setCache(false);
    DocSet further = hitsOf(rb).andNot(rb.req.getSearcher().getDocSet(ids));
    return counter.count(root, further, checkpoint);
  }

  /** What the search finds, after any collapse and before any grouping. */
  private static DocSet hitsOf(ResponseBuilder rb) throws IOException {
    SolrIndexSearcher searcher = rb.req.getSearcher();
    List<Query> queries = new ArrayList<>(rb.getFilters() == null ? List.of() : rb.getFilters());
    if (queries.stream().noneMatch(PostFilter.class::isInstance)) {
      queries.add(QueryUtils.makeQueryable(rb.getQuery()));
      return searcher.getDocSet(queries);
    }
    // A collapse picks heads by score, which the sets that Solr makes from its caches ignore.
    return searcher
        .search(
            rb.createQueryCommand()
                .setQuery(rb.getQuery())
                .setOffset(0)
                .setLen(1)
                .setNeedDocSet(true)
                .setCursorMark(null)
                .setFlags(SolrIndexSearcher.NO_CHECK_QCACHE))
        .getDocListAndSet()
        .docSet;
  }

  private Node prepare(Branch branch) throws IOException {
    String query = branch.rule().query();
    WeightedClauses clauses =
        WeightedClauses.of(req.getSearcher(), query.isEmpty() ? null : parse(query));
    Node node = new Node(nodes++, clauses, branch.rule().threshold(), new ArrayList<>());
    for (Branch child : branch.children()) {
      node.children.add(prepare(child));
    }
    return node;
  }

  private Query parse(String query) {
    try {
      return QParser.getParser(query, req).getQuery();
    } catch (SyntaxError e) {
      throw new SolrException(SolrException.ErrorCode.BAD_REQUEST, e);
    }
  }

  private long[] count(Node root, DocSet further, Runnable checkpoint) throws IOException {
    long[] counts = new long[nodes];
    int[] block = new int[BLOCK];
    for (LeafReaderContext leaf : req.getSearcher().getTopReaderContext().leaves()) {
      DocIdSetIterator hits = further.iterator(leaf);
      int doc = hits == null ? DocIdSetIterator.NO_MORE_DOCS : hits.nextDoc();
      while (hits != null && doc != DocIdSetIterator.NO_MORE_DOCS) {
        checkpoint.run();
        int size = 0;
        for (int first = doc; doc - first < BLOCK && doc != DocIdSetIterator.NO_MORE_DOCS; ) {
          block[size++] = doc;
          doc = hits.nextDoc();
        }
        divide(root, leaf, Arrays.copyOf(block, size), counts);
      }
    }
    return counts;
  }

  /** Counts these documents for a node, and hands each on to the child whose {@link Rule} wins. */
  private void divide(Node node, LeafReaderContext leaf, int[] docs, long[] counts)
      throws IOException {
    counts[node.number] += docs.length;
    if (docs.length == 0 || node.children.isEmpty()) {
      return;
    }
    int[] highest = new int[docs.length];
    Arrays.fill(highest, -1);
    int[] winners = new int[docs.length];
    Arrays.fill(winners, -1);
    for (int child = 0; child < node.children.size(); child++) {
      Node rival = node.children.get(child);
      rival.clauses.score(leaf, docs, scores);
      for (int i = 0; i < docs.length; i++) {
        int margin = scores[docs[i] - docs[0]] - rival.threshold;
        if (margin > highest[i]) {
          highest[i] = margin;
          winners[i] = child;
        }
      }
    }
    int[] won = new int[docs.length];
    for (int child = 0; child < node.children.size(); child++) {
      int size = 0;
      for (int i = 0; i < docs.length; i++) {
        if (winners[i] == child) {
          won[size++] = docs[i];
        }
      }
      divide(node.children.get(child), leaf, Arrays.copyOf(won, size), counts);
    }
  }
}
