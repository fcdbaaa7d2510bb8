package org.senserank.solr.facets;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Predicate;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.client.solrj.util.ClientUtils;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.SchemaField;
import org.jspecify.annotations.Nullable;
import org.senserank.Cluster;

/**
 * Writes a phrase or a category's value as the query for the hits that hold it.
 *
 * @param texts the indexed fields in which to seek a phrase
 * @param titles those of them in which one mention is always enough
 * @param categories the fields in which to seek a value
 * @param mayShow whether a filter may quote a form of a phrase
 */
public record TopicQueries(
    IndexSchema schema,
    List<String> texts,
    List<String> titles,
    List<String> categories,
    Predicate<String> mayShow) {
  /** Keeps a filter short where a language has many endings. The commonest forms come first. */
  private static final int MAX_FORMS = 12;

  /** Null if no field can be searched for it. */
  @Nullable Match of(Cluster.Topic topic) {
    if (topic instanceof Cluster.Category category) {
      return anyOf(List.of(category.value()), categories);
    }
    Cluster.Phrase phrase = (Cluster.Phrase) topic;
    List<String> forms = phrase.forms().stream().filter(mayShow).limit(MAX_FORMS).toList();
    List<String> bodies = texts.stream().filter(field -> !titles.contains(field)).toList();
    Match inBody = phrase.leastMentions() > 1 ? anyOf(forms, bodies) : null;
    String mentions = inBody == null ? null : mentions(forms, bodies);
    if (inBody == null || mentions == null) {
      return anyOf(forms, texts);
    }
    String often =
        "and(" + inBody.condition() + ",gte(" + mentions + "," + phrase.leastMentions() + "))";
    Match inTitle = anyOf(forms, texts.stream().filter(titles::contains).toList());
    return new Match(
        inTitle == null ? often : "or(" + inTitle.condition() + "," + often + ")", null);
  }

  private @Nullable Match anyOf(List<String> forms, List<String> fields) {
    String first = null;
    StringJoiner all = new StringJoiner(" ");
    for (String name : fields) {
      String clauses = String.join(" ", clauses(forms, schema.getField(name)));
      if (!clauses.isEmpty()) {
        all.add(
            first == null ? clauses : ClientUtils.escapeQueryChars(name) + ":(" + clauses + ")");
        first = first == null ? name : first;
      }
    }
    if (first == null) {
      return null;
    }
    String query = Syntax.luceneQuery(first, all.toString());
    return new Match("exists(query(" + query + "))", query);
  }

  /** A field without positions is asked for all of a form's words, in any order. */
  private static List<String> clauses(List<String> forms, SchemaField field) {
    if (!field.getType().isTokenized()) {
      return forms.stream().map(Syntax::phrase).toList();
    }
    List<String> clauses = new ArrayList<>();
    for (Analysed form : distinct(forms, field)) {
      if (form.isSearchableIn(field)) {
        clauses.add(form.written());
      } else {
        List<String> words =
            distinct(form.words(), field).stream()
                .filter(word -> word.isSearchableIn(field))
                .map(word -> "+" + word.written())
                .toList();
        if (!words.isEmpty()) {
          clauses.add("(" + String.join(" ", words) + ")");
        }
      }
    }
    return clauses;
  }

  /**
   * A function for how often a hit holds the phrase at most: as often as its rarest word. Null if
   * the fields cannot tell.
   */
  private @Nullable String mentions(List<String> forms, List<String> fields) {
    List<String> counts = new ArrayList<>();
    for (String name : fields) {
      SchemaField field = schema.getField(name);
      for (Analysed form : distinct(forms, field)) {
        List<String> words =
            distinct(form.words(), field).stream()
                .filter(word -> word.terms().size() == 1)
                .map(
                    word ->
                        "termfreq("
                            + Syntax.localParam(name)
                            + ","
                            + Syntax.localParam(word.text())
                            + ")")
                .toList();
        if (words.isEmpty() || field.omitTermFreqAndPositions()) {
          return null;
        }
        counts.add(call("min", words));
      }
    }
    return counts.isEmpty() ? null : call("sum", counts);
  }

  private static String call(String function, List<String> arguments) {
    return arguments.size() == 1
        ? arguments.get(0)
        : function + "(" + String.join(",", arguments) + ")";
  }

  /** The first of the texts that give the same terms, as a stemmer makes them do. */
  private static List<Analysed> distinct(List<String> written, SchemaField field) {
    Map<List<BytesRef>, Analysed> byTerms = new LinkedHashMap<>();
    for (String text : written) {
      Analysed analysed = Analysed.of(field, text);
      if (!analysed.terms().isEmpty()) {
        byTerms.putIfAbsent(analysed.terms(), analysed);
      }
    }
    return List.copyOf(byTerms.values());
  }
}
