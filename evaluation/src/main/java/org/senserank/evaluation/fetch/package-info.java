/** Downloads public data sets whose licences keep them out of this repository. */
package org.senserank.evaluation.fetch;
