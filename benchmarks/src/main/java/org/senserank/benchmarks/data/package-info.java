/** The documents that are measured: public data, and text generated from it. */
package org.senserank.benchmarks.data;
