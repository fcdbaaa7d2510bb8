package org.senserank.solr;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.senserank.Clustering;

/** An algorithm, ours or Carrot2's, as one request has set it up. */
interface Clusterer {
  /** The algorithm's usual name. */
  String name();

  /** The English name of the language with this code or name, if the algorithm supports it. */
  Optional<String> language(String name);

  /** The English names of the languages that it supports. */
  Collection<String> languages();

  /** Clusters hits that are all in one supported language. */
  Clustering cluster(List<Hit> hits, String language, Job job, IndexStatistics statistics);
}
