/**
 * Crawls, as WARC or WACZ files or folders of HTML. A {@link org.senserank.graph.crawl.Crawl} gives
 * its link graph, or its pages as ranked documents. It only reads files, and never fetches a page.
 */
package org.senserank.graph.crawl;
