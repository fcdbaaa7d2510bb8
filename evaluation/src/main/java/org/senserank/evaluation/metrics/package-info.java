/** Measures of a grouping against the gold senses, and statistics over topics. */
package org.senserank.evaluation.metrics;
