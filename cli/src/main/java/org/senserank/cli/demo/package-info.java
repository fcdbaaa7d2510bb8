/**
 * {@code senserank demo}: Solr in Jetty on loopback, with the plugin, the repository's configset
 * and the explorer page, whose files are the resources under {@code explorer/}. The page sends its
 * searches to Solr itself. Nothing that arrives over HTTP can change the index or the server.
 */
package org.senserank.cli.demo;
