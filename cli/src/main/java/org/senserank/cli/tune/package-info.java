/** The {@code tune} command. */
package org.senserank.cli.tune;
