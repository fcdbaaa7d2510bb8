/** Sparse and dense rows, the affinities that they imply, and the spectral embedding. */
package org.senserank.internal.math;
