/** Scores what a site builds facets from: further hits, confidence and ambiguity. */
package org.senserank.evaluation.facets;
