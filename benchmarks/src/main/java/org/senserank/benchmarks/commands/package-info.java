/** The command line, timed from a cold start. */
package org.senserank.benchmarks.commands;
