package org.senserank.solr.stats;

import java.util.List;
import org.senserank.TermStatistics;

/** How common words or links are in the index, or in all the shards, that a request searches. */
public interface IndexStatistics {
  /** Counts in these indexed fields, of which there is at least one. Some may be {@code titles}. */
  TermStatistics.Counts count(List<String> fields, List<String> titles, List<String> words);

  default TermStatistics in(List<String> fields, List<String> titles) {
    return fields.isEmpty() ? TermStatistics.NONE : words -> count(fields, titles, words);
  }
}
