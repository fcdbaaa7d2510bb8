package org.senserank.cli.remote;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The fields that a hit is shown by.
 *
 * @param id the schema's unique key
 */
public record StoredFields(
    String id, @Nullable String title, List<String> text, @Nullable String url) {

  /** A document's values in a field, of which there may be none, one or many. */
  public static List<String> values(JsonNode document, @Nullable String field) {
    List<String> values = new ArrayList<>();
    if (field != null) {
      JsonNode node = document.path(field);
      for (JsonNode value : node.isArray() ? node : List.of(node)) {
        if (!value.isNull() && !value.asText().isBlank()) {
          values.add(value.asText());
        }
      }
    }
    return values;
  }

  public String idOf(JsonNode document) {
    return document.path(id).asText();
  }

  /** Empty if it has none, as are the text and the URL. */
  public String titleOf(JsonNode document) {
    return first(document, title);
  }

  public String textOf(JsonNode document) {
    return text.stream()
        .flatMap(field -> values(document, field).stream())
        .collect(Collectors.joining("\n"));
  }

  public String urlOf(JsonNode document) {
    return first(document, url);
  }

  private static String first(JsonNode document, @Nullable String field) {
    return values(document, field).stream().findFirst().orElse("").strip();
  }

  /** The title's field and the text's. */
  public List<String> prose() {
    return Stream.concat(Stream.ofNullable(title), text.stream()).distinct().toList();
  }

  public List<String> all() {
    return Stream.of(List.of(id), prose(), Stream.ofNullable(url).toList())
        .flatMap(List::stream)
        .distinct()
        .toList();
  }

  /** One line for the user to check. */
  public String describe() {
    return "Title: "
        + Objects.toString(title, "none")
        + ". Text: "
        + (text.isEmpty() ? "none" : String.join(", ", text))
        + ". URL: "
        + Objects.toString(url, "none")
        + ". To change them, give --title-field, --text-field or --url-field.";
  }
}
