package org.senserank.solr.stats;

import org.apache.solr.core.SolrCore;
import org.apache.solr.search.SolrIndexSearcher;

/**
 * One searcher of one replica.
 *
 * @param core differs for every core of every node, and after a reload
 * @param opened rises with each of the core's searchers
 * @param documents how many it holds, without deleted ones
 */
public record IndexVersion(String core, long opened, int documents) {
  public static IndexVersion of(SolrIndexSearcher searcher) {
    SolrCore core = searcher.getCore();
    return new IndexVersion(
        core.getName() + "@" + core.getStartNanoTime(),
        searcher.getOpenNanoTime(),
        searcher.getRawReader().numDocs());
  }
}
