/** Figures, targets and the Markdown that shows them. */
package org.senserank.benchmarks.report;
