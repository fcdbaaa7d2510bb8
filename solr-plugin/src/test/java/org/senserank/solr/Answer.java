package org.senserank.solr;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrRequest;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.util.NamedList;

/** A search's response, in the forms that tests compare. */
record Answer(QueryResponse response) {
  /**
   * Sends parameters that are written as {@code key=value}. A later key replaces an earlier, but
   * for fq.
   */
  static Answer of(SolrClient client, String collection, String... parameters) {
    ModifiableSolrParams params = new ModifiableSolrParams();
    for (String parameter : parameters) {
      String[] parts = parameter.split("=", 2);
      if (parts[0].equals("fq")) {
        params.add(parts[0], parts[1]);
      } else {
        params.set(parts[0], parts[1]);
      }
    }
    try {
      return new Answer(client.query(collection, params, SolrRequest.METHOD.POST));
    } catch (SolrServerException | IOException e) {
      throw new AssertionError(e);
    }
  }

  List<String> page() {
    return response.getResults().stream().map(document -> (String) document.get("id")).toList();
  }

  @SuppressWarnings("unchecked")
  List<NamedList<Object>> clusters() {
    return (List<NamedList<Object>>) response.getResponse().get("clusters");
  }

  /** Each top-level group's ids, as SolrJ reads them. */
  List<List<String>> groups() {
    return response.getClusteringResponse().getClusters().stream()
        .map(cluster -> cluster.getDocs())
        .toList();
  }

  List<String> clustered() {
    return groups().stream().flatMap(List::stream).toList();
  }

  List<String> labels() {
    return response.getClusteringResponse().getClusters().stream()
        .filter(cluster -> !cluster.isOtherTopics())
        .flatMap(cluster -> cluster.getLabels().stream())
        .toList();
  }

  /** For each top-level group, the senses that its ids start with, as in {@code car+cat}. */
  List<String> senses() {
    return groups().stream().map(Answer::sensesOf).toList();
  }

  static String sensesOf(List<String> ids) {
    return ids.stream()
        .map(id -> id.replaceFirst("[^a-z].*", ""))
        .distinct()
        .sorted()
        .collect(Collectors.joining("+"));
  }

  Object debug(String key) {
    return ((NamedList<?>) response.getDebugMap().get("clustering")).get(key);
  }

  boolean isPartial() {
    return partialResults() != null;
  }

  Object partialResults() {
    return response.getHeader().get("partialResults");
  }

  /** The sum of the top-level counts. */
  long counted() {
    return clusters().stream().mapToLong(entry -> (Long) entry.get("count")).sum();
  }
}
