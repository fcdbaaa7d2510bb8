/** The {@code eval} and {@code score} commands. */
package org.senserank.cli.eval;
