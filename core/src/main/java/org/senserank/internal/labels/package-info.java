/**
 * Makes a pool of candidates from phrases, category values and senses, scores them by a fitted
 * model, and selects those that a view shows. Labels never change the senses' groups. The method
 * follows Zeng and others, "Learning to cluster web search results" (SIGIR 2004). Internal: it may
 * change in any release.
 */
package org.senserank.internal.labels;
