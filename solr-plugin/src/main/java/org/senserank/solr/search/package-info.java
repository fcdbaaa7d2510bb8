/** The stages from a search's hits to its clusters, and the search in one index. */
package org.senserank.solr.search;
