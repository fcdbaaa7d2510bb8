package org.senserank.benchmarks.library;

import java.util.List;
import org.senserank.Options;
import org.senserank.SearchResult;

/** What one call clusters. */
record ResultList(List<SearchResult> results, Options options) {}
