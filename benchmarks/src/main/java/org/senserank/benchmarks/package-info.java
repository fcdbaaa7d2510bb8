/** The entry points of {@code benchmarks/run} and {@code benchmarks/stress}. Never shipped. */
package org.senserank.benchmarks;
