/** The algorithms as a library, timed with JMH on one thread. */
package org.senserank.benchmarks.library;
