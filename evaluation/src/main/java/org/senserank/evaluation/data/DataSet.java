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
    return new DataSetReader(folder).read(true);
  }

  /** As {@link #read}, but a folder with neither file of gold senses gives unlabelled topics. */
  public static DataSet readWithOptionalGold(Path folder) {
    return new DataSetReader(folder).read(false);
  }

  public boolean hasGold() {
    return topics.stream().anyMatch(topic -> !topic.senses().isEmpty());
  }

  /** The hits of all topics. */
  public List<Hit> hits() {
    return topics.stream().flatMap(topic -> topic.hits().stream()).toList();
  }
}
