package org.senserank.solr;

import java.util.List;
import java.util.Map;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.MoreLikeThisParams;
import org.apache.solr.common.util.SimpleOrderedMap;
import org.apache.solr.handler.component.QueryComponent;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.ShardDoc;
import org.apache.solr.handler.component.ShardRequest;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.search.SortSpec;

/** Finds the top hits of a sharded search, whichever page of it was asked for. */
final class TopHits {
  private TopHits() {}

  /** Whether the main request's replies can hold the top hits too, with no effect on the page. */
  static boolean fitInMainRequest(Job job) {
    ResponseBuilder rb = job.rb();
    return !(rb.grouping() || job.hasCursor() || rb.doExpand)
        && rb.getRankQuery() == null
        && rb.shards_rows < 0
        && rb.shards_start < 0
        && !rb.req.getParams().getBool(MoreLikeThisParams.MLT, false);
  }

  /** A search of its own for the top hits. */
  static ShardRequest request(ResponseBuilder rb, int top) {
    ShardRequest request = ShardProtocol.privateRequest(rb);
    request.params.set(CommonParams.FL, rb.req.getSchema().getUniqueKeyField().getName());
    request.params.set(CommonParams.ROWS, 0);
    request.params.set(ResponseBuilder.FIELD_SORT_VALUES, true);
    if (rb.rsp.getReturnFields().wantsScore()) {
      request.params.add(CommonParams.FL, "score");
    }
    widen(rb, request, top);
    return request;
  }

  /** Makes a search return at least the top hits, with what is needed to merge them. */
  static void widen(ResponseBuilder rb, ShardRequest request, int top) {
    int rows = request.params.getInt(CommonParams.ROWS, 0);
    request.params.set(CommonParams.ROWS, Math.max(rows, top));
    // Solr asks for no scores when it asks for no rows.
    if (rows == 0 && rb.getSortSpec().includesScore()) {
      request.params.add(CommonParams.FL, "score");
      if ((request.purpose & ShardRequest.PURPOSE_SET_TERM_STATS) == 0) {
        request.purpose |= ShardRequest.PURPOSE_SET_TERM_STATS;
        rb.req.getSearcher().getStatsCache().sendGlobalStats(rb, request);
      }
    }
  }

  /** Has Solr's own component merge the replies, so that the order is the one that users see. */
  static Map<Object, ShardDoc> merge(ResponseBuilder rb, ShardRequest answered, int top) {
    SolrQueryResponse discarded = new SolrQueryResponse();
    discarded.addResponseHeader(new SimpleOrderedMap<>());
    discarded.setReturnFields(rb.rsp.getReturnFields());
    ResponseBuilder merger = new ResponseBuilder(rb.req, discarded, List.of());
    SortSpec sort = rb.getSortSpec();
    merger.setSortSpec(new SortSpec(sort.getSort(), sort.getSchemaFields(), top, 0));
    if (rb.getMergeStrategies() != null) {
      rb.getMergeStrategies().forEach(merger::addMergeStrategy);
    }
    ShardRequest idsOnly = new ShardRequest();
    idsOnly.purpose = ShardRequest.PURPOSE_GET_TOP_IDS;
    idsOnly.params = answered.params;
    idsOnly.responses = answered.responses;
    new QueryComponent().handleResponses(merger, idsOnly);
    return merger.resultIds;
  }
}
