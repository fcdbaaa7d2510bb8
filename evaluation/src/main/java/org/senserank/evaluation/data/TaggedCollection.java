package org.senserank.evaluation.data;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.senserank.Algorithm;
import org.senserank.input.InputException;
import org.senserank.input.Row;
import org.senserank.input.Table;
import org.senserank.input.TextInput;

/**
 * Reads {@code NAME.jsonl.gz}, a collection with tags, and its queries' hits in {@code
 * NAME.hits.tsv}.
 */
public final class TaggedCollection {
  private static final Pattern ENDING = Pattern.compile("(?i)\\.jsonl(\\.gz)?$");

  /** The default of {@code clustering.maxChars}. */
  private static final int MAX_CHARS = 20_000;

  private static final ObjectReader DOCUMENTS =
      JsonMapper.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_PROPERTIES)
          .enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .defaultSetterInfo(JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.SKIP))
          .build()
          .readerFor(Fields.class);

  /** One line. As in Solr, any field but the id may have several values. */
  record Fields(String id, List<String> title, List<String> text, List<String> tags) {
    Hit toHit() {
      return new Hit(
          id.strip(),
          "",
          String.join("\n", title),
          String.join("\n", text),
          tags.stream().map(String::strip).filter(tag -> !tag.isEmpty()).distinct().toList());
    }
  }

  private TaggedCollection() {}

  /** Whether the file is named as a collection is. */
  public static boolean isOne(Path file) {
    return ENDING.matcher(file.toString()).find();
  }

  static String withoutEnding(String fileName) {
    return ENDING.matcher(fileName).replaceFirst("");
  }

  /**
   * Reads both files. The queries are numbered from 1, in the order of the hits file.
   *
   * @param hitsRequired if false, a collection with no hits file has no topics
   */
  public static DataSet read(Path file, boolean hitsRequired) {
    Map<String, Hit> documents = readDocuments(file);
    String name = DataSetSource.nameOf(file);
    Path hits = file.resolveSibling(name + ".hits.tsv");
    return new DataSet(
        name,
        hitsRequired || Files.exists(hits) ? readTopics(hits, documents) : List.of(),
        List.copyOf(documents.values()));
  }

  /** A query's documents as a topic, cut as the plugin cuts them by default. */
  public static Topic topic(String id, String query, Collection<Hit> documents) {
    List<Hit> hits = documents.stream().map(TaggedCollection::cut).toList();
    return new Topic(id, query, hits, List.of(), Collections.nCopies(hits.size(), List.of()));
  }

  private static Map<String, Hit> readDocuments(Path file) {
    Map<String, Hit> documents = new LinkedHashMap<>();
    try (BufferedReader text = TextInput.open(file);
        MappingIterator<Fields> lines = DOCUMENTS.readValues(text)) {
      while (lines.hasNextValue()) {
        int line = lines.getParser().currentTokenLocation().getLineNr();
        Hit document = lines.nextValue().toHit();
        if (document.id().isEmpty()) {
          throw new InputException(file, line, "the document has no id");
        }
        if (documents.putIfAbsent(document.id(), document) != null) {
          throw new InputException(file, line, "the id " + document.id() + " was already used");
        }
      }
    } catch (JsonProcessingException e) {
      throw malformed(file, e);
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
    if (documents.values().stream()
        .allMatch(each -> each.title().isBlank() && each.snippet().isBlank())) {
      throw new InputException(file, "has no document with a title or a text field");
    }
    return documents;
  }

  private static InputException malformed(Path file, JsonProcessingException e) {
    String cause =
        e instanceof MismatchedInputException
            ? "expected an object whose id is text, and whose title, text and tags are text or lists of text"
            : "not valid JSON: " + e.getOriginalMessage();
    return e.getLocation() == null
        ? new InputException(file, cause)
        : new InputException(file, e.getLocation().getLineNr(), cause);
  }

  private static List<Topic> readTopics(Path file, Map<String, Hit> documents) {
    Map<String, String> firstSpellings = new HashMap<>();
    Map<String, Map<String, Hit>> byQuery = new LinkedHashMap<>();
    try (Table table = Table.open(file, 2, List.of("query", "id"))) {
      int query = table.columnOr(0, "query");
      int id = table.columnOr(1, "id");
      for (Row row : table) {
        Hit document = documents.get(row.get(id));
        if (document == null) {
          throw row.error("the collection has no document with the id '" + row.get(id) + "'");
        }
        if (row.get(query).isEmpty()) {
          throw row.error("the query is empty");
        }
        String key =
            Normalizer.normalize(row.get(query), Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        String words = firstSpellings.computeIfAbsent(key, unused -> row.get(query));
        Map<String, Hit> hits = byQuery.computeIfAbsent(words, unused -> new LinkedHashMap<>());
        if (hits.putIfAbsent(document.id(), document) != null) {
          throw row.error("the id " + document.id() + " is already a hit of " + row.get(query));
        }
        if (hits.size() > Algorithm.MAX_RESULTS) {
          throw row.error("a query may have at most " + Algorithm.MAX_RESULTS + " hits");
        }
      }
    }
    if (byQuery.isEmpty()) {
      throw new InputException(file, "has no rows of a query and an id");
    }
    List<Topic> topics = new ArrayList<>();
    byQuery.forEach(
        (query, hits) ->
            topics.add(topic(String.valueOf(topics.size() + 1), query, hits.values())));
    return topics;
  }

  /** The longer of the title and the text is cut first. */
  private static Hit cut(Hit document) {
    return new Hit(
        document.id(),
        document.url(),
        cut(document.title(), document.snippet()),
        cut(document.snippet(), document.title()),
        document.tags());
  }

  private static String cut(String text, String other) {
    int length = Math.max(MAX_CHARS / 2, MAX_CHARS - other.length());
    if (text.length() <= length) {
      return text;
    }
    int space = text.lastIndexOf(' ', length);
    int end = space > length / 2 ? space : length;
    return text.substring(0, Character.isHighSurrogate(text.charAt(end - 1)) ? end - 1 : end);
  }
}
