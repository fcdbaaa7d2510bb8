package org.senserank.solr.facets;

import java.util.List;

/**
 * How entries that may overlap cover the hits of one index. Each list goes by a branch's number, as
 * in {@link Counts}.
 *
 * @param further how many hits each branch takes besides the clustered ones
 * @param untaken how many of those none of its children takes
 * @param selected the clustered hits that it would take by its own words, whatever its parent takes
 */
public record Overlaps(List<Long> further, List<Long> untaken, List<List<String>> selected) {}
