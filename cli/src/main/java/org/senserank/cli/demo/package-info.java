/**
 * {@code senserank demo}: Solr in Jetty on loopback, with the plugin, the repository's configset
 * and the explorer over it. Nothing that arrives over HTTP can change the index or the server.
 */
package org.senserank.cli.demo;
