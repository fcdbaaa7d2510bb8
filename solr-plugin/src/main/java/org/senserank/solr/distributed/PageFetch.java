package org.senserank.solr.distributed;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.solr.common.SolrDocumentList;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.util.StrUtils;
import org.apache.solr.handler.component.ExpandComponent;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.SearchComponent;
import org.apache.solr.handler.component.ShardDoc;
import org.apache.solr.handler.component.ShardRequest;
import org.senserank.solr.platform.SideSearch;
import org.senserank.solr.request.ClusteringRequest;
import org.senserank.solr.request.Stopped;
import org.senserank.solr.search.PageSections;

/**
 * Replaces the page of a sharded search, by having the handler's own components repeat the stage in
 * which they fetch it. The usual page stays unless the new one has arrived whole.
 */
final class PageFetch {
  /** Where the expand component gathers its groups. */
  private static final String EXPANDED = "expanded";

  private final ClusteringRequest request;
  private final ResponseBuilder rb;
  private final ShardClient client;
  private final SearchComponent query;

  PageFetch(ClusteringRequest request, ShardClient client) {
    this.request = request;
    this.client = client;
    rb = request.rb();
    query = SideSearch.queryComponent(rb);
  }

  void show(List<ShardDoc> page) throws IOException {
    Map<Object, ShardDoc> byId = new HashMap<>();
    page.forEach(doc -> byId.put(doc.id.toString(), doc));
    List<ShardRequest> requests = requestsFor(byId);
    requests.forEach(client::send);
    if (!client.await()) {
      throw new Stopped();
    }
    SolrDocumentList documents = rb.getResponseDocs();
    // The query component has taken one off for each document that did not come.
    documents.setNumFound(documents.getNumFound() + page.size() - documents.size());
    documents.clear();
    for (ShardDoc doc : page) {
      doc.positionInResponse = documents.size();
      documents.add(null);
    }
    requests.forEach(answered -> addMaskedIds(answered, byId));
    rb.resultIds = byId;
    rb.onePassDistributedQuery = false;
    rb.finished.addAll(requests);
    rb.req.getContext().remove(EXPANDED);
    for (SearchComponent component : rb.components) {
      if (component.equals(query) || component instanceof ExpandComponent) {
        requests.forEach(answered -> component.handleResponses(rb, answered));
      }
    }
    PageSections.writeAgain(rb, "response", query, component -> component.finishStage(rb));
    PageSections.describeAgain(rb, component -> component.finishStage(rb));
  }

  private List<ShardRequest> requestsFor(Map<Object, ShardDoc> page) throws IOException {
    Map<Object, ShardDoc> usual = rb.resultIds;
    boolean onePass = rb.onePassDistributedQuery;
    try {
      rb.resultIds = page;
      rb.onePassDistributedQuery = false;
      query.distributedProcess(rb);
      return List.copyOf(rb.outgoing);
    } finally {
      rb.outgoing.clear();
      rb.resultIds = usual;
      rb.onePassDistributedQuery = onePass;
    }
  }

  /**
   * Solr finds a fetched document's place by its unique key, for which a field list such as {@code
   * id:url} gives another value. Shards answer in the order asked, which tells whose value it is.
   */
  private void addMaskedIds(ShardRequest answered, Map<Object, ShardDoc> page) {
    List<String> ids = StrUtils.splitSmart(answered.params.get(ShardParams.IDS), ",", true);
    if (answered.responses.get(0).getSolrResponse().getResponse().get("response")
            instanceof SolrDocumentList documents
        && documents.size() == ids.size()) {
      for (int i = 0; i < ids.size(); i++) {
        Object shown = documents.get(i).getFieldValue(request.fields().id().getName());
        if (shown != null) {
          page.putIfAbsent(shown.toString(), page.get(ids.get(i)));
        }
      }
    }
  }
}
