/** The parameters, their checked values, and the fields that they name. */
package org.senserank.solr.params;
