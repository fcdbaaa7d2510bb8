/**
 * The Solr search component. {@link org.senserank.solr.SenseClusteringComponent} is the only class
 * that users name; the subpackages are internal.
 *
 * <p>The component starts its work when Solr's own response is complete, and leaves that response
 * as it is unless the request asks to diversify. {@code search.ClusteringRun} lists the stages.
 *
 * <p>The classes are compiled against Solr 9.10 and run on 9.7 to 10.0, so they may call only what
 * all of those have. {@code platform.SolrVersions} covers the rest.
 */
package org.senserank.solr;
