/** The algorithms, as one request sets them up. */
package org.senserank.solr.algorithm;
