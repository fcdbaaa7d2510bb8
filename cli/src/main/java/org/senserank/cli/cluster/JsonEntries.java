package org.senserank.cli.cluster;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.senserank.input.InputException;
import org.senserank.input.Table;

/**
 * Reads an array of objects, JSON Lines, or one object that wraps the array, as a Solr response
 * does. It streams tokens, because a tree would lose the line numbers.
 */
final class JsonEntries {
  private static final Set<String> LIST_NAMES =
      Set.of("docs", "documents", "results", "items", "hits", "data");
  private static final Set<String> WRAPPER_NAMES =
      Set.of("response", "responseheader", "params", "hits", "data");

  private final String file;
  private final JsonParser parser;
  private @Nullable List<Entry> wrapped;

  private JsonEntries(String file, JsonParser parser) {
    this.file = file;
    this.parser = parser;
  }

  static Entries read(String file, Reader text) throws IOException {
    JsonFactory factory =
        JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();
    try (JsonParser parser = factory.createParser(text)) {
      try {
        return new JsonEntries(file, parser).readAll();
      } catch (JsonProcessingException e) {
        String cause = e instanceof JsonEOFException ? "it is cut short" : e.getOriginalMessage();
        throw new InputException(
            file, parser.currentLocation().getLineNr(), "not valid JSON: " + cause);
      }
    }
  }

  private Entries readAll() throws IOException {
    List<Entry> list = new ArrayList<>();
    String query = "";
    while (parser.nextToken() != null) {
      if (parser.isExpectedStartArrayToken()) {
        readArray(list);
        continue;
      }
      wrapped = null;
      Entry object = readObject(true);
      if (wrapped == null) {
        Entries.add(list, object);
      } else {
        // Several wrappers in a row are pages of one list.
        wrapped.forEach(entry -> Entries.add(list, entry));
        query = wordsOf(String.join(" ", object.first(List.of("q", "query"))));
      }
    }
    return new Entries(list, query);
  }

  private void readArray(List<Entry> list) throws IOException {
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      Entries.add(list, readObject(false));
    }
  }

  private Entry readObject(boolean mayWrap) throws IOException {
    Entry entry = new Entry(file, parser.currentTokenLocation().getLineNr(), new LinkedHashMap<>());
    if (!parser.isExpectedStartObjectToken()) {
      throw entry.error("each result must be a JSON object, such as {\"title\": \"...\"}");
    }
    readFields(entry.fields(), mayWrap);
    return entry;
  }

  private void readFields(Map<String, List<String>> fields, boolean mayWrap) throws IOException {
    for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
      JsonToken token = parser.nextToken();
      // Elasticsearch and OpenSearch keep a hit's fields in _source.
      boolean wrapper = mayWrap ? WRAPPER_NAMES.contains(Table.key(name)) : name.equals("_source");
      if (token == JsonToken.START_OBJECT && wrapper) {
        readFields(fields, mayWrap);
      } else if (token == JsonToken.START_ARRAY && mayWrap && isList(name, fields)) {
        wrapped = new ArrayList<>();
        readArray(wrapped);
      } else {
        readValues(fields.computeIfAbsent(name, unused -> new ArrayList<>(1)));
      }
    }
  }

  /** In JSON Lines, a result may have an array of its own under one of the usual names. */
  private boolean isList(String name, Map<String, List<String>> fieldsSoFar) {
    return wrapped == null
        && LIST_NAMES.contains(Table.key(name))
        && fieldsSoFar.keySet().stream().noneMatch(Fields::isUsualText);
  }

  private void readValues(List<String> values) throws IOException {
    if (parser.isExpectedStartArrayToken()) {
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        readValues(values);
      }
    } else if (parser.isExpectedStartObjectToken()) {
      parser.skipChildren();
    } else if (!parser.hasToken(JsonToken.VALUE_NULL) && !parser.getText().isBlank()) {
      values.add(parser.getText().strip());
    }
  }

  /** A Solr query without its local parameters, field names and operators. */
  private static String wordsOf(String query) {
    return query.replaceAll("\\{![^{}]*+}|\\b\\w++:|\\b(AND|OR|NOT)\\b|[*()\":+]", " ").strip();
  }
}
