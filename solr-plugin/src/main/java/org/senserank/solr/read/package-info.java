/** Reads hits from one index, with a bound on what each may hold. */
package org.senserank.solr.read;
