package org.senserank.solr.facets;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.BytesRefBuilder;
import org.apache.lucene.util.FixedBitSet;
import org.apache.solr.common.SolrException;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.search.BitDocSet;
import org.apache.solr.search.DocSet;
import org.apache.solr.search.PostFilter;
import org.apache.solr.search.QParser;
import org.apache.solr.search.QueryUtils;
import org.apache.solr.search.SolrIndexSearcher;
import org.apache.solr.search.SyntaxError;

/**
 * Counts the further hits of every cluster in one pass over the postings of their words. Running
 * each filter would read all the words once for each cluster.
 */
public final class HitCounter {
  /** Documents are scored in blocks of this many, so memory does not grow with the index. */
  private static final int BLOCK = 1 << 14;

  /** A branch, ready to run on one index, with its number in {@link Counts}. */
  record Node(int number, Branch branch, WeightedClauses clauses, List<Node> children) {}

  /** Takes ascending documents of one segment. */
  interface BlockVisitor {
    void visit(LeafReaderContext leaf, int[] docs) throws IOException;
  }

  private final SolrQueryRequest req;
  private final int[] scores = new int[BLOCK];
  private final FixedBitSet clustered;

  /** The deepest branch that each clustered document has reached. */
  private final Map<Integer, Integer> places = new HashMap<>();

  private int nodes;

  HitCounter(SolrQueryRequest req) {
    this.req = req;
    clustered = new FixedBitSet(req.getSearcher().maxDoc());
  }

  /**
   * Divides the hits in this core's index. The counts of shards add up.
   *
   * @param rb a search whose query and filters are parsed
   * @param checkpoint throws once a query limit has run out
   */
  public static Counts count(ResponseBuilder rb, CountPlan plan, Runnable checkpoint)
      throws IOException {
    HitCounter counter = new HitCounter(rb.req);
    Node root = counter.prepare(plan.root());
    List<Integer> docs = counter.markClustered(plan.clustered());
    long[] further = new long[counter.nodes];
    counter.visitHits(rb, checkpoint, (leaf, block) -> counter.divide(root, leaf, block, further));
    return new Counts(
        Arrays.stream(further).boxed().toList(),
        plan.clustered(),
        docs.stream().map(doc -> counter.places.getOrDefault(doc, Counts.ABSENT)).toList());
  }

  /** Gives each id's document number, or -1 if the index lacks it. */
  List<Integer> markClustered(List<String> ids) throws IOException {
    SchemaField key = req.getSchema().getUniqueKeyField();
    BytesRefBuilder indexed = new BytesRefBuilder();
    List<Integer> docs = new ArrayList<>();
    for (String id : ids) {
      key.getType().readableToIndexed(id, indexed);
      int doc = req.getSearcher().getFirstMatch(new Term(key.getName(), indexed));
      docs.add(doc);
      if (doc >= 0) {
        clustered.set(doc);
      }
    }
    return docs;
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

  Node prepare(Branch branch) throws IOException {
    String query = branch.rule().query();
    WeightedClauses clauses =
        WeightedClauses.of(req.getSearcher(), query.isEmpty() ? null : parse(query));
    Node node = new Node(nodes++, branch, clauses, new ArrayList<>());
    for (Branch child : branch.children()) {
      node.children.add(prepare(child));
    }
    return node;
  }

  Query parse(String query) {
    try {
      return QParser.getParser(query, req).getQuery();
    } catch (SyntaxError e) {
      throw new SolrException(SolrException.ErrorCode.BAD_REQUEST, e);
    }
  }

  boolean isClustered(int doc) {
    return clustered.get(doc);
  }

  /** Goes through the search's hits and the clustered ones, in the order of the index. */
  void visitHits(ResponseBuilder rb, Runnable checkpoint, BlockVisitor visitor) throws IOException {
    DocSet all = hitsOf(rb).union(new BitDocSet(clustered));
    // A search that runs out of time gives too few hits, and may give none.
    checkpoint.run();
    int[] block = new int[BLOCK];
    for (LeafReaderContext leaf : req.getSearcher().getTopReaderContext().leaves()) {
      DocIdSetIterator hits = all.iterator(leaf);
      int doc = hits == null ? DocIdSetIterator.NO_MORE_DOCS : hits.nextDoc();
      while (hits != null && doc != DocIdSetIterator.NO_MORE_DOCS) {
        checkpoint.run();
        int size = 0;
        for (int first = doc; doc - first < BLOCK && doc != DocIdSetIterator.NO_MORE_DOCS; ) {
          block[size++] = doc;
          doc = hits.nextDoc();
        }
        visitor.visit(leaf, Arrays.copyOf(block, size));
      }
    }
  }

  /** Counts these documents for a node, and hands each on to the child whose {@link Rule} wins. */
  private void divide(Node node, LeafReaderContext leaf, int[] docs, long[] counts)
      throws IOException {
    for (int doc : docs) {
      if (clustered.get(leaf.docBase + doc)) {
        places.put(leaf.docBase + doc, node.number);
      } else {
        counts[node.number]++;
      }
    }
    if (docs.length == 0 || node.children.isEmpty()) {
      return;
    }
    int[] winners = winners(node, leaf, docs);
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

  /** For each document, the child whose {@link Rule} wins it, or -1. */
  int[] winners(Node node, LeafReaderContext leaf, int[] docs) throws IOException {
    int[] highest = new int[docs.length];
    Arrays.fill(highest, -1);
    int[] winners = new int[docs.length];
    Arrays.fill(winners, -1);
    for (int child = 0; child < node.children.size(); child++) {
      Node rival = node.children.get(child);
      rival.clauses.score(leaf, docs, scores);
      for (int i = 0; i < docs.length; i++) {
        int margin = scores[docs[i] - docs[0]] - rival.branch.rule().threshold();
        if (margin > highest[i]) {
          highest[i] = margin;
          winners[i] = child;
        }
      }
    }
    return winners;
  }
}
