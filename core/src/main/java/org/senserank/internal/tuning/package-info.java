/** Fits the grouping's model to labelled result lists. The same lists give the same model. */
package org.senserank.internal.tuning;
