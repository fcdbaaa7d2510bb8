package org.senserank.evaluation.data;

/** One row of {@code subTopics.txt}: a gold sense of a query. */
public record Sense(String id, String description) {}
