/**
 * SenseRank for programs that call Carrot2 directly. Carrot2's service loader finds it under the
 * name {@code SenseRank}. It sees only the documents' text: no index statistics, links or vectors.
 */
package org.senserank.carrot2;
