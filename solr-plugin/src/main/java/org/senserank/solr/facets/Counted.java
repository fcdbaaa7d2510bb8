package org.senserank.solr.facets;

/** A part of a search's hits, with its filter and its count: all of them, or a cluster's. */
public interface Counted {
  /** One of its clusters. */
  Counted cluster(int index);

  /** Those of its hits that none of its clusters takes. */
  Counted otherTopics();

  /** How many hits the filter selects, with the same search. */
  long count();

  String filter();
}
