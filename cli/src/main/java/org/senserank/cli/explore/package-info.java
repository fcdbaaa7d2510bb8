/**
 * {@code senserank explore}: the explorer page on loopback, for one search handler. The page's
 * files are the resources under {@code explorer/}. It never talks to Solr: this package builds each
 * search from a few named inputs, and hands back only what the page draws.
 */
package org.senserank.cli.explore;
