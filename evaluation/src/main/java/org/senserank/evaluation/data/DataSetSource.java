package org.senserank.evaluation.data;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.senserank.text.Language;

/**
 * Where a data set is, which of its topics count, and which files go with it. Null stands for what
 * was not given.
 *
 * @param name what tables call the set
 * @param topics as {@link TopicSelection#select} takes them
 */
public record DataSetSource(
    String name,
    Path folder,
    @Nullable String topics,
    @Nullable Language language,
    @Nullable Path links,
    @Nullable Path ranks,
    @Nullable Path vectors) {

  /** All topics of a folder, with text and URLs only. */
  public static DataSetSource of(Path folder) {
    return new DataSetSource(nameOf(folder), folder, null, null, null, null, null);
  }

  static String nameOf(Path folder) {
    return Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "/");
  }

  /** Whether a topic is among the chosen ones. */
  public boolean includes(Topic topic) {
    return topics == null || TopicSelection.includes(topics, topic);
  }

  public DataSetSource named(String newName) {
    return new DataSetSource(newName, folder, topics, language, links, ranks, vectors);
  }

  /** This source, with these values for what it does not give itself. */
  public DataSetSource orElse(
      @Nullable String otherTopics,
      @Nullable Path otherLinks,
      @Nullable Path otherRanks,
      @Nullable Path otherVectors) {
    return new DataSetSource(
        name,
        folder,
        topics == null ? otherTopics : topics,
        language,
        links == null ? otherLinks : links,
        ranks == null ? otherRanks : ranks,
        vectors == null ? otherVectors : vectors);
  }
}
