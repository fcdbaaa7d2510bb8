/** A real Solr on loopback, with SenseRank and the stock module side by side. */
package org.senserank.benchmarks.server;
