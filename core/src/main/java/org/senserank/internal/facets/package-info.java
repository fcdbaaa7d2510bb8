/**
 * Finds the weighted words that carry senses from the clustered results to further ones. Internal:
 * it may change in any release.
 */
package org.senserank.internal.facets;
