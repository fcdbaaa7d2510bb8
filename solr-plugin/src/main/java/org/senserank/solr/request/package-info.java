/** One request for clusters: its settings, its limits and its query's words. */
package org.senserank.solr.request;
