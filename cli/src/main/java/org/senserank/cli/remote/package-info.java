/**
 * What {@code explore} and {@code data build} share: a running Solr's search handler, its fields,
 * and the user's queries. All that they know of the server they learn by searching that handler, so
 * a login that may only search is enough.
 */
package org.senserank.cli.remote;
