/** The {@code senserank graph} commands, which make and read rank stores. */
package org.senserank.cli.graph;
