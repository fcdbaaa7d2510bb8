/**
 * Link graphs in memory and their PageRank.
 *
 * <p>Readers in {@code files} and {@code crawl} fill a {@link org.senserank.graph.GraphBuilder};
 * its {@link org.senserank.graph.Ranking} is asked directly or written as a rank store. A graph
 * takes four bytes an arc and holds fingerprints of names, never the names.
 */
package org.senserank.graph;
