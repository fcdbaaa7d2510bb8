package org.senserank.solr.search;

import java.io.IOException;
import java.util.List;
import org.senserank.solr.facets.CountPlan;
import org.senserank.solr.stats.IndexStatistics;

/**
 * A search whose response is complete, in one index or over shards. Its <em>window</em> is the hits
 * to cluster, in rank order: the top hits, or the returned page.
 */
public interface Search extends HitSource {
  /** Finds the window, before any other call, and gives its size. */
  int findWindow() throws IOException;

  /** Differs whenever the window's documents, their order or any of the indexes do. */
  String fingerprint();

  IndexStatistics statistics();

  /** What {@link org.senserank.solr.facets.HitCounter} counts in each index that answers. */
  List<long[]> countFurtherHits(CountPlan plan) throws IOException;

  /**
   * Shows the request's page of another order. Hits past the window keep their ranks.
   *
   * @param order each of the window's positions once
   */
  void showInOrder(List<Integer> order) throws IOException;
}
