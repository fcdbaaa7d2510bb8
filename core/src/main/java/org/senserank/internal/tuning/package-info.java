/** Fits the models to labelled or tagged result lists. The same lists give the same model. */
package org.senserank.internal.tuning;
