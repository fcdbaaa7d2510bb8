/** The flags that the commands which cluster have in common. */
package org.senserank.cli.settings;
