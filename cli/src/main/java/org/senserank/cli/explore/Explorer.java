package org.senserank.cli.explore;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Suppliers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.senserank.cli.remote.SearchRequest;
import org.senserank.cli.remote.StoredFields;
import org.senserank.evaluation.data.Topic;
import org.senserank.evaluation.methods.SolrHandler;

/** Answers the page's questions by searching one handler. */
public final class Explorer {
  static final int CLUSTERED_HITS = 100;
  private static final int MOST_LABELS = 3;
  private static final int SNIPPET_CHARS = 300;
  private static final int EXCERPT_CHARS = 2000;
  private static final Duration RULES_KEPT = Duration.ofSeconds(30);
  private static final String ROWS = "clustering.rows";

  /**
   * The senses of a search.
   *
   * @param titles those of the clustered hits, by id
   * @param signals those that had input
   * @param partial whether a time limit or a missing shard cut the search short
   * @param gold null unless the query is labelled and no sense was chosen, as is {@code ari}
   */
  public record Senses(
      long found,
      List<Sense> clusters,
      Map<String, String> titles,
      List<String> signals,
      @Nullable Double ambiguity,
      long millis,
      boolean partial,
      @Nullable List<Gold.Sense> gold,
      @Nullable Double ari) {}

  record Results(long found, int page, long pages, List<Result> docs) {}

  /**
   * One hit.
   *
   * @param excerpt the start of its text if there is no link to read it by, or else empty
   */
  record Result(
      String id, String title, String url, boolean linked, String snippet, String excerpt) {}

  private final SolrHandler handler;
  private final StoredFields fields;
  private final Corpus corpus;
  private final Supplier<HandlerRules> rules;

  public Explorer(SolrHandler handler, StoredFields fields, Corpus corpus) {
    this.handler = handler;
    this.fields = fields;
    this.corpus = corpus;
    rules = Suppliers.memoizeWithExpiration(() -> HandlerRules.of(handler), RULES_KEPT);
  }

  /** Asks anew each time, so that a reload shows a change of Solr's configuration. */
  About about() {
    return About.of(handler, fields, corpus);
  }

  Configuration.Change configuration(Question question) {
    Map<String, String> parameters = parametersOf(question);
    parameters.putIfAbsent(ROWS, String.valueOf(CLUSTERED_HITS));
    return new Configuration(handler).setDefaults(parameters);
  }

  /** The senses as facets over all hits, with their details and evidence. */
  public Senses senses(Question question) {
    return cluster(
        question,
        Map.of("clustering.allHits", "true", "clustering.details", "true", "debug", "timing"));
  }

  /** The top hits' clusters and nothing more, so that the times of algorithms can be compared. */
  Senses clusters(Question question) {
    return cluster(question, Map.of("clustering.allHits", "false", "clustering.details", "false"));
  }

  /** How many of a search's top hits are clustered, unless a setting says. */
  public static int clusteredHits(Search search) {
    return search.topic() == null ? CLUSTERED_HITS : search.topic().hits().size();
  }

  private Senses cluster(Question question, Map<String, String> extras) {
    Search search = corpus.search(question.q());
    String given = question.settings().getOrDefault(ROWS, "");
    String rows = given.isBlank() ? String.valueOf(clusteredHits(search)) : given;
    // Solr's own message about a bad number should name the setting, not rows.
    String titled = rows.matches("\\d{1,4}|10000") ? rows : "0";
    JsonNode answer =
        request(question, search)
            .setAll(extras)
            .set("clustering", true)
            .set(ROWS, rows)
            .set("clustering.maxLabels", MOST_LABELS)
            .set("clustering.maxDocs", "")
            .set("clustering.includeOtherTopics", true)
            .set("rows", titled)
            .set("fl", fields.id() + "," + Objects.toString(fields.title(), fields.id()))
            .sendTo(handler);
    List<Sense> clusters = Sense.allOf(answer);
    Map<String, String> titles = new LinkedHashMap<>();
    answer.at("/response/docs").forEach(doc -> titles.put(fields.idOf(doc), titleOf(doc)));
    List<String> signals = new ArrayList<>();
    answer.at("/debug/clustering/signals").fieldNames().forEachRemaining(signals::add);
    Topic topic = search.topic();
    Gold gold =
        topic != null && topic.isScorable() && question.filters().isEmpty()
            ? new Gold(topic)
            : null;
    return new Senses(
        answer.at("/response/numFound").asLong(),
        clusters,
        titles,
        signals,
        answer.has("ambiguity") ? answer.get("ambiguity").asDouble() : null,
        answer.at("/responseHeader/QTime").asLong(),
        answer.at("/responseHeader/partialResults").asBoolean(),
        gold == null ? null : gold.senses(),
        gold == null ? null : gold.score(docsOf(clusters)).ari());
  }

  private static List<List<String>> docsOf(List<Sense> clusters) {
    return clusters.stream().filter(each -> !each.stray()).map(Sense::docs).toList();
  }

  /** The page that is asked for, or the last if there are fewer. */
  Results results(Question question) {
    Results results = page(question, Math.max(1, question.page()));
    return results.page() > results.pages() ? page(question, (int) results.pages()) : results;
  }

  private Results page(Question question, int page) {
    int size = rules.get().pageSize();
    JsonNode answer =
        request(question, corpus.search(question.q()))
            .set("start", (page - 1L) * size)
            .set("rows", size)
            .set("fl", String.join(",", fields.all()))
            .set("hl", !fields.text().isEmpty())
            .set("hl.fl", String.join(",", fields.text()))
            .set("hl.method", "unified")
            .set("hl.encoder", "")
            .set("hl.snippets", 1)
            .set("hl.fragsize", SNIPPET_CHARS / 2)
            .set("hl.tag.pre", Snippet.MATCH_START)
            .set("hl.tag.post", Snippet.MATCH_END)
            .sendTo(handler);
    List<Result> docs = new ArrayList<>();
    for (JsonNode doc : answer.at("/response/docs")) {
      docs.add(resultOf(doc, answer.path("highlighting").path(fields.idOf(doc))));
    }
    long found = answer.at("/response/numFound").asLong();
    return new Results(found, page, Math.max(1, (found + size - 1) / size), docs);
  }

  private Result resultOf(JsonNode doc, JsonNode highlights) {
    String url = fields.urlOf(doc);
    boolean linked = url.matches("(?i)https?://.*") && corpus.isReachable(url);
    String text = fields.textOf(doc);
    String passage = fields.textOf(highlights);
    return new Result(
        fields.idOf(doc),
        titleOf(doc),
        url,
        linked,
        Snippet.of(Snippet.inContext(passage, text), SNIPPET_CHARS),
        linked || text.length() <= SNIPPET_CHARS ? "" : Snippet.of(text, EXCERPT_CHARS));
  }

  private String titleOf(JsonNode doc) {
    String title = fields.titleOf(doc);
    return Snippet.of(title.isEmpty() ? fields.idOf(doc) : title, SNIPPET_CHARS);
  }

  private SearchRequest request(Question question, Search search) {
    SearchRequest request = new SearchRequest(parametersOf(question)).setAll(search.matching());
    if (!question.filters().isEmpty()) {
      if (!rules.get().takesFilters()) {
        throw handler.error("has fq among its invariants, so no search can narrow to a sense");
      }
      rules.get().defaultFilters().forEach(filter -> request.set("fq", filter));
    }
    question.filters().forEach(filter -> request.set("fq", filter));
    return request;
  }

  /** Only the dismax parsers read {@code qf}. */
  private static Map<String, String> parametersOf(Question question) {
    question.check();
    Map<String, String> parameters = new LinkedHashMap<>(question.settings());
    if (parameters.containsKey(Question.QUERY_FIELDS)) {
      parameters.put("defType", "edismax");
    }
    return parameters;
  }
}
