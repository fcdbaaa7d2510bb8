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
 * @param everything the parameters by which this handler matches all documents
 * @param fields those that a sample of the documents has, less Solr's own
 * @param ids those documents' unique keys
 */
public record Survey(
    Map<String, String> everything, long documents, List<FieldSample> fields, Set<String> ids) {
  /** Neighbours in an index are often alike, so the sample is many short pages that lie apart. */
  private static final int PAGES = 10;

  private static final int PAGE_SIZE = 5;

  /** A page costs Solr as much as all the hits before it. */
  private static final int DEEPEST_HIT = 10_000;

  private static final int LONGEST_MEAN_TITLE = 200;
  private static final Set<String> TITLE = Set.of("title", "headline", "heading", "titel", "titre");
  private static final Set<String> NAME = Set.of("name", "subject", "question");
  private static final Set<String> OTHERS_NAME =
      Set.of("author", "brand", "category", "file", "host", "site", "user");
  private static final Set<String> ADDRESS = Set.of("url", "uri", "link", "href", "permalink");
  private static final Set<String> PICTURE =
      Set.of("image", "img", "thumb", "thumbnail", "photo", "picture", "icon", "logo");

  public static Survey of(SolrHandler handler) {
    Map<String, String> everything = SearchRequest.matching("*");
    JsonNode first = page(handler, everything, 0);
    if (first.at("/response/docs").isEmpty()) {
      // A handler that insists on dismax takes *:* for words, and has q.alt for the purpose.
      everything = Map.of("q", "", "q.alt", "*:*");
      first = page(handler, everything, 0);
    }
    if (first.at("/response/docs").isEmpty() && SolrHandler.isPartial(first)) {
      throw handler.error("gave partial results, with no documents");
    }
    long reach = Math.min(first.at("/response/numFound").asLong(), DEEPEST_HIT);
    long stride = Math.max(PAGE_SIZE, (reach + PAGES - 1) / PAGES);
    List<JsonNode> pages = new ArrayList<>(List.of(first));
    for (long start = stride; start < reach; start += stride) {
      pages.add(page(handler, everything, start));
    }
    return of(everything, pages);
  }

  static Survey of(Map<String, String> everything, List<JsonNode> pages) {
    // Pages overlap if the handler fixes their size.
    Set<JsonNode> distinct = new LinkedHashSet<>();
    Set<String> ids = new HashSet<>();
    for (JsonNode page : pages) {
      page.at("/response/docs").forEach(distinct::add);
      page.at("/debug/explain").fieldNames().forEachRemaining(ids::add);
    }
    List<JsonNode> documents = List.copyOf(distinct);
    Set<String> names = new LinkedHashSet<>();
    documents.forEach(document -> document.fieldNames().forEachRemaining(names::add));
    return new Survey(
        everything,
        pages.get(0).at("/response/numFound").asLong(),
        names.stream()
            .filter(name -> !name.matches("_.*_|score"))
            .map(name -> FieldSample.of(name, documents))
            .toList(),
        ids);
  }

  private static JsonNode page(SolrHandler handler, Map<String, String> matching, long start) {
    return new SearchRequest(matching)
        .set("start", start)
        .set("rows", PAGE_SIZE)
        .set("fl", "*")
        .set("debug", "results")
        .sendTo(handler);
  }

  /** Whether the sample shows running text in this field, and not only names or codes. */
  boolean holdsText(String name) {
    return fieldsOf(Set.of(), Kind.TEXT).anyMatch(field -> field.name().equals(name));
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
            "has no field " + field + "; the sampled documents have " + Listing.of(fieldNames()));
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
