/**
 * Carrot2's algorithms. Only this package may mention Carrot2, which is absent unless Solr's {@code
 * clustering} module is on.
 */
package org.senserank.solr.carrot2;
