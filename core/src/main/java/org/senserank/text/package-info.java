/** The languages that SenseRank reads. Part of the documented API. */
package org.senserank.text;
