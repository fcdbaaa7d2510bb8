/** Named sets of defaults, and the files that they load. */
package org.senserank.solr.engine;
