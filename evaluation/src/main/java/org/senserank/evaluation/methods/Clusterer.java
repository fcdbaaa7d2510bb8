package org.senserank.evaluation.methods;

import java.util.List;
import org.senserank.Options;
import org.senserank.SearchResult;
import org.senserank.evaluation.data.Grouping;

/** Groups one topic's results. Called from many threads at once. */
@FunctionalInterface
public interface Clusterer {
  Grouping cluster(List<SearchResult> results, Options options);
}
