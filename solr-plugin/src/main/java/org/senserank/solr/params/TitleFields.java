package org.senserank.solr.params;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.senserank.SearchResult;

/** Tells from their names which of the clustered fields hold titles. */
public final class TitleFields {
  /** Likeliest first. */
  private static final List<String> NAMES = List.of("title", "name", "headline", "subject");

  private TitleFields() {}

  /**
   * The fields with a title's name, as {@code title_en} and {@code title_de}, or else the first. A
   * field that is clustered alone is no title.
   */
  public static List<String> among(List<String> fields) {
    if (fields.size() < 2) {
      return List.of();
    }
    return NAMES.stream()
        .map(name -> fields.stream().filter(field -> withoutSuffix(field).equals(name)).toList())
        .filter(named -> !named.isEmpty())
        .findFirst()
        .orElse(List.of(fields.get(0)));
  }

  private static String withoutSuffix(String field) {
    return field.toLowerCase(Locale.ROOT).split("[_.-]", 2)[0];
  }

  /** A result's {@link SearchResult#titleIndex}, from the field of each of its texts. */
  public static int indexIn(List<String> sources, List<String> titles) {
    return IntStream.range(0, sources.size())
        .filter(text -> titles.contains(sources.get(text)))
        .findFirst()
        .orElse(SearchResult.NO_TITLE);
  }
}
