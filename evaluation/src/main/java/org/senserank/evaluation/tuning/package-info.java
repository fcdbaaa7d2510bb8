/** Fitting a model to labelled data sets, and testing it on topics that it did not see. */
package org.senserank.evaluation.tuning;
