package org.senserank.cli.data;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.senserank.cli.remote.SearchRequest;
import org.senserank.cli.remote.StoredFields;
import org.senserank.cli.remote.Survey;
import org.senserank.evaluation.methods.SolrHandler;
import org.senserank.input.InputException;

/** Gets a query's top hits as the site's visitors would: by the handler's own parser and order. */
record HitSource(
    SolrHandler handler,
    Survey survey,
    StoredFields fields,
    String labelField,
    @Nullable String linksField,
    int rows) {

  List<LabelledHit> hitsOf(String query) {
    JsonNode answer =
        search(
            "the query '" + query + "'",
            new SearchRequest(SearchRequest.matching(query))
                .set("rows", rows)
                .set("fl", fieldList()));
    List<LabelledHit> hits = documentsOf(answer);
    if (hits.size() < Math.min(rows, answer.at("/response/numFound").asLong())) {
      throw handler.error(
          "returns only " + hits.size() + " hits at a time; name a handler that takes rows");
    }
    return hits.stream().limit(rows).toList();
  }

  String fieldList() {
    List<String> wanted = new ArrayList<>(fields.all());
    wanted.add(labelField);
    Stream.ofNullable(linksField).forEach(wanted::add);
    return String.join(",", wanted);
  }

  /** Solr's whole answer, or else a failure that gives the search this name. */
  JsonNode search(String name, SearchRequest request) {
    JsonNode answer;
    try {
      answer = request.sendTo(handler);
    } catch (InputException e) {
      throw new InputException(name + " failed: " + e.getMessage());
    }
    if (SolrHandler.isPartial(answer)) {
      throw handler.error("gave partial results for " + name);
    }
    return answer;
  }

  List<LabelledHit> documentsOf(JsonNode answer) {
    List<LabelledHit> documents = new ArrayList<>();
    answer.at("/response/docs").forEach(document -> documents.add(hitOf(document)));
    return documents;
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
