/** What the component adds to a response. */
package org.senserank.solr.response;
