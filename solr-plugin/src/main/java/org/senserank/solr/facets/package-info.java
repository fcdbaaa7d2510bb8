/**
 * Writes the clusters' filters, and counts what they select among all the hits.
 *
 * <p>A filter uses only Solr's own {@code frange}, {@code terms} and {@code lucene} parsers, and
 * constant scores. So it needs no state and no configuration, and a document gets the same answer
 * on every shard and replica.
 */
package org.senserank.solr.facets;
