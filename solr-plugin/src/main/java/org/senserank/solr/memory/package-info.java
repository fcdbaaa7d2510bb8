/** Bounds the memory that all clusterings in a JVM use together. */
package org.senserank.solr.memory;
