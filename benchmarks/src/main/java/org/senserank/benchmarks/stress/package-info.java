/** Correctness under load and on hostile data, against a Solr with a small heap. */
package org.senserank.benchmarks.stress;
