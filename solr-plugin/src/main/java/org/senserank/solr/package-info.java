/**
 * The Solr search component. {@link org.senserank.solr.SenseClusteringComponent} is the only public
 * class.
 *
 * <p>A request becomes {@code Settings}. {@code LocalSearch} or {@code ShardedSearch} finds the
 * hits to cluster, {@code HitReader} reads them, {@code Job} hands them to a {@code Clusterer}, and
 * {@code ClusterWriter} writes the answer.
 *
 * <p>The classes are compiled against Solr 9 and also run on Solr 10, so they may call only what
 * both have. Only those named {@code Carrot2*} may mention Carrot2, which is absent unless Solr's
 * {@code clustering} module is on.
 */
package org.senserank.solr;
