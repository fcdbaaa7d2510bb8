package org.senserank.evaluation.data;

import java.nio.file.Path;
import java.util.List;

/**
 * Queries with labelled results.
 *
 * @param name the folder's name
 */
public record DataSet(String name, List<Topic> topics) {
  public DataSet {
    topics = List.copyOf(topics);
  }

  /**
   * Reads {@code topics.txt}, {@code subTopics.txt}, {@code results.txt} and {@code STRel.txt}.
   *
   * @throws org.senserank.input.InputException if one is missing or malformed
   */
  public static DataSet read(Path folder) {
    return new DataSetReader(folder).read();
  }

  /** The hits of all topics. */
  public List<Hit> hits() {
    return topics.stream().flatMap(topic -> topic.hits().stream()).toList();
  }
}
