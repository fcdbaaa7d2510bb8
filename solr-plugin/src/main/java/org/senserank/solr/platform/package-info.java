/**
 * What the plugin needs from Solr itself: its version, the handler's configuration, and searches of
 * its own.
 */
package org.senserank.solr.platform;
