package org.senserank.solr;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.handler.component.QueryComponent;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.ShardDoc;
import org.apache.solr.handler.component.ShardRequest;

/**
 * The page in its usual order, fetched in case a query limit ends a sharded search while it is
 * being diversified. Solr would then never get to fetching any page, and return no hits.
 */
final class SparePage {
  private final ResponseBuilder rb;
  private final List<ShardRequest> requests;

  SparePage(ResponseBuilder rb, Collection<ShardDoc> page) {
    this.rb = rb;
    requests = ShardProtocol.listingRequests(rb, page);
    String[] fields = rb.req.getParams().getParams(CommonParams.FL);
    for (ShardRequest request : requests) {
      request.params.set(CommonParams.FL, fields == null ? new String[] {"*"} : fields);
      String id = rb.req.getSchema().getUniqueKeyField().getName();
      if (!rb.rsp.getReturnFields().wantsField(id)) {
        request.params.add(CommonParams.FL, id);
      }
    }
    rb.outgoing.addAll(requests);
  }

  /** Has Solr's own component put the documents into the response. */
  void show() {
    QueryComponent query = new QueryComponent();
    for (ShardRequest request : requests) {
      request.purpose = ShardRequest.PURPOSE_GET_FIELDS;
      query.handleResponses(rb, request);
    }
    rb.getResponseDocs().removeIf(Objects::isNull);
    rb.rsp.addResponse(rb.getResponseDocs());
  }
}
