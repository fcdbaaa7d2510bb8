package org.senserank.cli.remote;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.senserank.cli.remote.FieldSample.Kind;
import org.senserank.evaluation.data.Listing;
import org.senserank.evaluation.methods.SolrHandler;
import org.senserank.input.InputException;

/**
 * What a search for all documents tells of a handler and its index.
 *
 * @param fields those that the first documents have, less Solr's own
 * @param ids those documents' unique keys
 */
public record Survey(long documents, List<FieldSample> fields, Set<String> ids) {
  private static final int SAMPLE_SIZE = 50;
  private static final int LONGEST_MEAN_TITLE = 200;
  private static final Set<String> TITLE = Set.of("title", "headline", "heading", "titel", "titre");
  private static final Set<String> NAME = Set.of("name", "subject", "question");
  private static final Set<String> OTHERS_NAME =
      Set.of("author", "brand", "category", "file", "host", "site", "user");
  private static final Set<String> ADDRESS = Set.of("url", "uri", "link", "href", "permalink");
  private static final Set<String> PICTURE =
      Set.of("image", "img", "thumb", "thumbnail", "photo", "picture", "icon", "logo");

  public static Survey of(SolrHandler handler) {
    JsonNode answer = sample(handler, SearchRequest.matching("*"));
    if (answer.at("/response/docs").isEmpty()) {
      // A handler that insists on dismax takes *:* for words, and has q.alt for the purpose.
      answer = sample(handler, Map.of("q", "", "q.alt", "*:*"));
    }
    return of(answer);
  }

  static Survey of(JsonNode answer) {
    List<JsonNode> documents = new ArrayList<>();
    answer.at("/response/docs").forEach(documents::add);
    Set<String> names = new LinkedHashSet<>();
    documents.forEach(document -> document.fieldNames().forEachRemaining(names::add));
    Set<String> ids = new HashSet<>();
    answer.at("/debug/explain").fieldNames().forEachRemaining(ids::add);
    return new Survey(
        answer.at("/response/numFound").asLong(),
        names.stream()
            .filter(name -> !name.matches("_.*_|score"))
            .map(name -> FieldSample.of(name, documents))
            .toList(),
        ids);
  }

  private static JsonNode sample(SolrHandler handler, Map<String, String> matching) {
    return new SearchRequest(matching)
        .set("rows", SAMPLE_SIZE)
        .set("fl", "*")
        .set("debug", "results")
        .sendTo(handler);
  }

  public List<String> fieldNames() {
    return fields.stream().map(FieldSample::name).toList();
  }

  /** Refuses a field that is not in the schema. A rare one is missing from the sample too. */
  public void require(SolrHandler handler, String field) {
    if (fieldNames().contains(field)) {
      return;
    }
    try {
      new SearchRequest(SearchRequest.matching("*"))
          .set("rows", 0)
          .set("fq", "{!prefix f=$checked.field v=''}")
          .set("checked.field", field)
          .sendTo(handler);
    } catch (InputException e) {
      // A numeric field takes no prefix query, and fails with another message.
      if (String.valueOf(e.getMessage()).contains("undefined field")) {
        throw handler.error(
            "has no field " + field + "; the first documents have " + Listing.of(fieldNames()));
      }
    }
  }

  /** No response names the unique key, but the explanations of scores are listed under it. */
  Optional<String> idField() {
    return fields.stream()
        .filter(
            field ->
                ids.isEmpty() ? field.name().equals("id") : Set.copyOf(field.values()).equals(ids))
        .map(FieldSample::name)
        .min(Comparator.comparing(name -> !name.equals("id")));
  }

  /** The field that is named as titles are, or else the shorter of two texts. */
  @Nullable String titleField(Set<String> taken) {
    List<FieldSample> candidates =
        fieldsOf(taken, Kind.TEXT, Kind.KEYWORD)
            .filter(field -> field.chars() <= (long) LONGEST_MEAN_TITLE * field.values().size())
            .filter(field -> !field.isNamed(OTHERS_NAME))
            .sorted(
                Comparator.comparingInt((FieldSample field) -> -field.documents())
                    .thenComparingInt(field -> field.name().length()))
            .toList();
    List<String> text = textFields(taken);
    return Stream.of(
            candidates.stream().filter(field -> field.isNamed(TITLE)),
            candidates.stream().filter(field -> field.isNamed(NAME)),
            candidates.stream()
                .filter(field -> field.kind() == Kind.TEXT && field.isSingleValued())
                .filter(field -> !text.contains(field.name())))
        .flatMap(each -> each)
        .map(FieldSample::name)
        .findFirst()
        .orElse(null);
  }

  /** The field with the most text, if possible not the target of a copyField. */
  List<String> textFields(Set<String> taken) {
    return fieldsOf(taken, Kind.TEXT)
        .max(
            Comparator.comparing((FieldSample field) -> !isCopy(field))
                .thenComparingLong(FieldSample::chars))
        .map(FieldSample::name)
        .stream()
        .toList();
  }

  private boolean isCopy(FieldSample field) {
    Set<String> values = Set.copyOf(field.values());
    return !field.isSingleValued()
        && fieldsOf(Set.of(field.name()), Kind.TEXT)
            .anyMatch(other -> values.containsAll(other.values()));
  }

  @Nullable String urlField() {
    return fieldsOf(Set.of(), Kind.URL)
        .filter(field -> field.isSingleValued() && !field.isNamed(PICTURE))
        .max(
            Comparator.comparing((FieldSample field) -> field.isNamed(ADDRESS))
                .thenComparingInt(FieldSample::documents))
        .map(FieldSample::name)
        .orElse(null);
  }

  private Stream<FieldSample> fieldsOf(Set<String> taken, Kind... kinds) {
    return fields.stream()
        .filter(field -> !taken.contains(field.name()) && List.of(kinds).contains(field.kind()));
  }
}
