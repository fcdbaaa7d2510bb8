package org.senserank.evaluation.data;

import java.nio.file.Path;
import java.util.List;

/**
 * Queries with labelled results.
 *
 * @param name the folder's or the collection's name
 * @param collection all documents, uncut, if the set is a collection; otherwise empty
 */
public record DataSet(String name, List<Topic> topics, List<Hit> collection) {
  public DataSet {
    topics = List.copyOf(topics);
    collection = List.copyOf(collection);
  }

  public DataSet(String name, List<Topic> topics) {
    this(name, topics, List.of());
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

  public boolean isCollection() {
    return !collection.isEmpty();
  }

  /** What an index would hold: the collection, or else the hits of all topics. */
  public List<Hit> hits() {
    return isCollection()
        ? collection
        : topics.stream().flatMap(topic -> topic.hits().stream()).toList();
  }
}
