package org.senserank.solr.platform;

import java.io.IOException;
import java.security.Principal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.lucene.search.Sort;
import org.apache.lucene.search.SortField;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.CursorMarkParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.SimpleOrderedMap;
import org.apache.solr.handler.component.QueryComponent;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.SearchComponent;
import org.apache.solr.handler.component.ShardDoc;
import org.apache.solr.handler.component.ShardRequest;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.request.SolrQueryRequestBase;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.search.DocList;
import org.apache.solr.search.SolrIndexSearcher;
import org.apache.solr.search.SolrReturnFields;
import org.apache.solr.search.SortSpec;

/**
 * A request's search for other ranks than its page, without grouping. The handler's own query
 * component runs it, on state of its own, so the hits are those of a plain search and the request's
 * response does not change.
 */
public final class SideSearch {
  private final ResponseBuilder rb;
  private final ResponseBuilder side;
  private final SearchComponent query;

  private SideSearch(ResponseBuilder rb, ModifiableSolrParams params, int start, int rows) {
    this.rb = rb;
    params.remove(ShardParams.DISTRIB_SINGLE_PASS);
    params.remove(ResponseBuilder.FIELD_SORT_VALUES);
    params.remove(CommonParams.IS_QUERY_CANCELLABLE);
    SolrQueryResponse response = new SolrQueryResponse();
    response.addResponseHeader(new SimpleOrderedMap<>());
    side = new ResponseBuilder(new SideRequest(rb.req, params), response, rb.components);
    side.setQueryString(rb.getQueryString());
    side.setQparser(rb.getQparser());
    side.setQuery(rb.getQuery());
    side.setFilters(rb.getFilters());
    side.setRankQuery(rb.getRankQuery());
    side.setFieldFlags(rb.getFieldFlags());
    side.setDistribStatsDisabled(rb.isDistribStatsDisabled());
    SortSpec sort = rb.getSortSpec();
    side.setSortSpec(new SortSpec(sort.getSort(), sort.getSchemaFields(), rows, start));
    if (rb.getMergeStrategies() != null) {
      rb.getMergeStrategies().forEach(side::addMergeStrategy);
    }
    side.shards = rb.shards;
    side.slices = rb.slices;
    query = queryComponent(rb);
  }

  /** The search for the first so many hits. */
  public static SideSearch top(ResponseBuilder rb, int rows) {
    ModifiableSolrParams params = new ModifiableSolrParams(rb.req.getParams());
    params.remove(CursorMarkParams.CURSOR_MARK_PARAM);
    Sort sort = rb.getSortSpec().getSort();
    if (sort == null || sort.getSort()[0].equals(SortField.FIELD_SCORE)) {
      // The number of hits is of no use here, and Lucene skips low scores if it need not count.
      params.set(CommonParams.MIN_EXACT_COUNT, rows);
    }
    return new SideSearch(rb, params, 0, rows);
  }

  /** The search for the request's own page. */
  public static SideSearch page(ResponseBuilder rb) {
    SortSpec sort = rb.getSortSpec();
    return new SideSearch(
        rb, new ModifiableSolrParams(rb.req.getParams()), sort.getOffset(), sort.getCount());
  }

  /** The component that searches for this request's handler. */
  public static SearchComponent queryComponent(ResponseBuilder rb) {
    return rb.components.stream()
        .filter(QueryComponent.class::isInstance)
        .findFirst()
        .orElseGet(() -> rb.req.getCore().getSearchComponent(QueryComponent.COMPONENT_NAME));
  }

  /** Searches the core's own index. */
  public DocList run() throws IOException {
    query.process(side);
    return side.getResults().docList;
  }

  /** The request that has each shard list its best hits, with no stored field but their ids. */
  public ShardRequest shardRequest() throws IOException {
    // With all fields wanted, Solr leaves them to a second pass and asks only for ids and scores.
    String[] returned = side.req.getParams().getParams(CommonParams.FL);
    side.rsp.setReturnFields(
        new SolrReturnFields(
            Stream.concat(Stream.of("*"), Stream.ofNullable(returned).flatMap(Stream::of))
                .toArray(String[]::new),
            side.req));
    if (rb.grouping()) {
      // A grouped search gathers the collection's term statistics, but only a plain one uses them.
      rb.finished.stream()
          .filter(done -> (done.purpose & ShardRequest.PURPOSE_GET_TERM_STATS) != 0)
          .forEach(done -> query.handleResponses(side, done));
    }
    side.outgoing = new ArrayList<>();
    SolrVersions.setStage(side, ResponseBuilder.STAGE_EXECUTE_QUERY);
    query.distributedProcess(side);
    return side.outgoing.get(0);
  }

  /** Merges the shards' replies to {@link #shardRequest}, and gives the hits in rank order. */
  public List<ShardDoc> merge(ShardRequest answered) {
    query.handleResponses(side, answered);
    return inRankOrder(side.resultIds);
  }

  public static List<ShardDoc> inRankOrder(Map<Object, ShardDoc> resultIds) {
    return Objects.requireNonNullElse(resultIds, Map.<Object, ShardDoc>of()).values().stream()
        .sorted((a, b) -> Integer.compare(a.positionInResponse, b.positionInResponse))
        .toList();
  }

  /**
   * Other parameters for the same searcher and user, with a copy of the context. It holds nothing
   * to close.
   */
  private static final class SideRequest extends SolrQueryRequestBase {
    private final SolrQueryRequest main;

    SideRequest(SolrQueryRequest main, SolrParams params) {
      super(main.getCore(), params, main.getRequestTimer());
      this.main = main;
      context = new HashMap<>(main.getContext());
    }

    @Override
    public SolrIndexSearcher getSearcher() {
      return main.getSearcher();
    }

    @Override
    public IndexSchema getSchema() {
      return main.getSchema();
    }

    @Override
    public Principal getUserPrincipal() {
      return main.getUserPrincipal();
    }
  }
}
