package org.senserank.cli.data;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.senserank.cli.remote.SearchRequest;
import org.senserank.cli.remote.StoredFields;
import org.senserank.evaluation.methods.SolrHandler;
import org.senserank.input.InputException;

/** Gets a query's top hits as the site's visitors would: by the handler's own parser and order. */
record HitSource(
    SolrHandler handler,
    StoredFields fields,
    String labelField,
    @Nullable String linksField,
    int rows) {

  List<LabelledHit> hitsOf(String query) {
    List<String> wanted = new ArrayList<>(fields.all());
    wanted.add(labelField);
    Stream.ofNullable(linksField).forEach(wanted::add);
    JsonNode answer;
    try {
      answer =
          new SearchRequest(SearchRequest.matching(query))
              .set("rows", rows)
              .set("fl", String.join(",", wanted))
              .sendTo(handler);
    } catch (InputException e) {
      throw new InputException("the query '" + query + "' failed: " + e.getMessage());
    }
    if (answer.at("/responseHeader/partialResults").asBoolean()) {
      throw handler.error("gave partial results for '" + query + "'");
    }
    JsonNode documents = answer.at("/response/docs");
    long expected = Math.min(rows, answer.at("/response/numFound").asLong());
    if (documents.size() < expected) {
      throw handler.error(
          "returns only " + documents.size() + " hits at a time; name a handler that takes rows");
    }
    List<LabelledHit> hits = new ArrayList<>();
    for (int i = 0; i < expected; i++) {
      hits.add(hitOf(documents.get(i)));
    }
    return hits;
  }

  private LabelledHit hitOf(JsonNode document) {
    String url = fields.urlOf(document);
    return new LabelledHit(
        fields.idOf(document),
        // A set's links are between its URLs. In an index with none, they are between ids.
        url.isEmpty() && linksField != null ? fields.idOf(document) : url,
        fields.titleOf(document),
        fields.textOf(document),
        StoredFields.values(document, labelField).stream().map(String::strip).distinct().toList(),
        StoredFields.values(document, linksField));
  }
}
