package org.senserank.evaluation;

import java.util.List;
import org.senserank.Options;
import org.senserank.SearchResult;
import org.senserank.evaluation.data.Topic;

/**
 * One topic as an algorithm gets it, beside its gold senses.
 *
 * @param topic gives the gold sense of each position in {@code results}
 * @param results with their ranks, links and vectors
 * @param options with the topic's query, and the data set's language and counts
 */
public record Trial(Topic topic, List<SearchResult> results, Options options) {}
