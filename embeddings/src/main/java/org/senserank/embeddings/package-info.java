/**
 * Sentence vectors for {@code senserank eval --vectors}. The model and its runtime are a large
 * download, so nothing else depends on this module and only {@code -Pembeddings} builds it.
 */
package org.senserank.embeddings;
