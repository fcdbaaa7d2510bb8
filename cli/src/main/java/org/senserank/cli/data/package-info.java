/** The {@code data} commands. */
package org.senserank.cli.data;
