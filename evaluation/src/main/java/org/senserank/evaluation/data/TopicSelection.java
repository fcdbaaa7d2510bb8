package org.senserank.evaluation.data;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.senserank.input.InputException;

/** Picks the topics to score. */
public final class TopicSelection {
  private static final Pattern NUMBER = Pattern.compile("[0-9]{1,18}");
  private static final Pattern RANGE =
      Pattern.compile("([0-9]{1,18}) *(?:-|\\.\\.) *([0-9]{1,18})");

  private TopicSelection() {}

  /**
   * The chosen topics in the data set's order, less those that have too few labels to be scored.
   *
   * @param choice {@code all}, {@code odd}, {@code even}, an id, a range such as {@code 1-20}, a
   *     query, or several of these with commas between them
   */
  public static List<Topic> select(DataSet data, String choice, Consumer<String> notes) {
    Set<String> chosen = new HashSet<>();
    for (String part : choice.split(",", -1)) {
      List<String> ids =
          data.topics().stream().filter(topic -> includes(part, topic)).map(Topic::id).toList();
      if (ids.isEmpty()) {
        throw new InputException(
            "no topic matches '"
                + part
                + "'; give all, odd, even, ids, queries or a range such as 1-20");
      }
      chosen.addAll(ids);
    }
    boolean hasGold = data.hasGold();
    String need = data.isCollection() ? "a gold tag" : "two labelled results";
    List<Topic> topics = new ArrayList<>();
    List<String> unscorable = new ArrayList<>();
    for (Topic topic : data.topics()) {
      boolean usable =
          data.isCollection()
              ? !topic.tagScore().goldTags().isEmpty()
              : hasGold ? topic.isScorable() : !topic.hits().isEmpty();
      if (chosen.contains(topic.id()) && usable) {
        topics.add(topic);
      } else if (chosen.contains(topic.id())) {
        unscorable.add(topic.id());
      }
    }
    if (topics.isEmpty()) {
      throw new InputException(data.name(), "no chosen topic has " + need + " to score");
    }
    if (!unscorable.isEmpty()) {
      notes.accept(
          (data.isCollection()
                  ? "Topics with no gold tag"
                  : "Topics with under two labelled results")
              + " are left out: "
              + Listing.of(unscorable));
    }
    return topics;
  }

  static boolean includes(String choice, Topic topic) {
    return Stream.of(choice.split(",", -1)).anyMatch(part -> matcher(part.strip()).test(topic));
  }

  private static Predicate<Topic> matcher(String part) {
    Predicate<Topic> hasId = topic -> topic.id().equals(part);
    Matcher range = RANGE.matcher(part);
    if (range.matches()) {
      long from = Long.parseLong(range.group(1));
      long to = Long.parseLong(range.group(2));
      return numbered(id -> id >= from && id <= to).or(hasId);
    }
    return switch (part.toLowerCase(Locale.ROOT)) {
      case "all" -> topic -> true;
      case "odd" -> numbered(id -> id % 2 == 1);
      case "even" -> numbered(id -> id % 2 == 0);
      default ->
          NUMBER.matcher(part).matches()
              ? hasId
              : hasId.or(topic -> topic.query().equalsIgnoreCase(part));
    };
  }

  private static Predicate<Topic> numbered(LongPredicate test) {
    return topic -> NUMBER.matcher(topic.id()).matches() && test.test(Long.parseLong(topic.id()));
  }
}
