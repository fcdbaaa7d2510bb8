/**
 * The comparison report: one HTML page, with its figures as CSV and JSON beside it. {@link
 * org.senserank.evaluation.report.Report} runs what its sections ask for, and each section writes
 * its own part.
 */
package org.senserank.evaluation.report;
