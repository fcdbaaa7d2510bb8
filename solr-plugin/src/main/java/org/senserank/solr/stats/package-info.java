/** How common words and links are in an index. */
package org.senserank.solr.stats;
