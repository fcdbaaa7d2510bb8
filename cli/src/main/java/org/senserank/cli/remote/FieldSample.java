package org.senserank.cli.remote;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What one field holds in a sample of documents.
 *
 * @param documents how many of them have it
 */
public record FieldSample(String name, Kind kind, int documents, List<String> values) {
  /** Longer values are text, even if they have no spaces, as Chinese has none. */
  private static final int LONGEST_KEYWORD = 60;

  private static final Pattern ADDRESS = Pattern.compile("(?i)\\s*https?://\\S+\\s*");
  private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z");
  private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");
  private static final Pattern SEVERAL_WORDS =
      Pattern.compile("\\p{L}\\p{Punct}?\\s+\\p{L}|[\\p{IsHan}\\p{IsHiragana}\\p{IsThai}]{4}");

  /** What a field is good for. */
  public enum Kind {
    TEXT,
    /** Names, codes and categories. */
    KEYWORD,
    URL,
    NUMBER,
    VECTOR,
    OTHER
  }

  static FieldSample of(String name, List<JsonNode> documents) {
    List<JsonNode> holders = documents.stream().filter(each -> each.has(name)).toList();
    List<String> values =
        holders.stream().flatMap(each -> StoredFields.values(each, name).stream()).toList();
    return new FieldSample(name, kindOf(holders.get(0).get(name), values), holders.size(), values);
  }

  private static Kind kindOf(JsonNode example, List<String> values) {
    JsonNode value = example.isArray() ? example.path(0) : example;
    if (value.isNumber()) {
      return example.size() > 1 ? Kind.VECTOR : Kind.NUMBER;
    }
    if (!value.isTextual() || values.isEmpty() || most(values, DATE.asMatchPredicate())) {
      return Kind.OTHER;
    }
    if (most(values, ADDRESS.asMatchPredicate())) {
      return Kind.URL;
    }
    boolean repeats = 2 * values.stream().distinct().count() <= values.size();
    boolean isShort = most(values, each -> each.length() <= LONGEST_KEYWORD);
    return most(values, SEVERAL_WORDS.asPredicate()) && !(repeats && isShort)
        ? Kind.TEXT
        : Kind.KEYWORD;
  }

  private static boolean most(List<String> values, Predicate<String> test) {
    return 2 * values.stream().filter(test).count() > values.size();
  }

  /** Whether one of the words of its name, as in {@code productName_t}, is among these. */
  boolean isNamed(Set<String> words) {
    return Stream.of(WORD_BREAK.split(name))
        .anyMatch(word -> words.contains(word.toLowerCase(Locale.ROOT)));
  }

  /** A schemaless index returns every value in a list, so only the count tells. */
  boolean isSingleValued() {
    return values.size() <= documents;
  }

  long chars() {
    return values.stream().mapToLong(String::length).sum();
  }
}
