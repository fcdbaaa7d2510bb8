package org.senserank.solr.facets;

import org.jspecify.annotations.Nullable;

/**
 * What a hit must hold to be in a topic, whatever other entries it is in.
 *
 * @param condition a function that is true of such a hit
 * @param query the same as a plain query, if there is one
 */
public record Match(String condition, @Nullable String query) {}
