/** The {@code senserank} command line. Each command has a package of its own. */
package org.senserank.cli;
