/**
 * The methods that are compared: this project's algorithms, Carrot2's, baselines, and a running
 * Solr. {@link org.senserank.evaluation.methods.Methods} finds them by name. None of them sees a
 * gold label.
 */
package org.senserank.evaluation.methods;
