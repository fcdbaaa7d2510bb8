package org.senserank.solr;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.CursorMarkParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.common.util.StrUtils;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.ShardDoc;
import org.apache.solr.handler.component.ShardRequest;
import org.apache.solr.handler.component.ShardResponse;
import org.apache.solr.response.SolrQueryResponse;
import org.jspecify.annotations.Nullable;

/** What a coordinator and its shards say to each other. */
final class ShardProtocol {
  /** Asks which searcher answered, and how many documents it has. */
  static final String ASK_INDEX = "senserank.index";

  /** Asks for the hits of the reply's own documents. The value is the number of results in all. */
  static final String ASK_HITS = "senserank.hits";

  /** Asks for the {@link WordCounts} rows of words, which are given one to a line. */
  static final String ASK_WORDS = "senserank.words";

  /** The fields in which to count the words. */
  static final String WORD_FIELDS = "senserank.wordFields";

  private static final List<String> OTHER_FEATURES =
      List.of(
          "group",
          "facet",
          "hl",
          "stats",
          "mlt",
          "spellcheck",
          "expand",
          "terms",
          "debug",
          "debugQuery");

  private ShardProtocol() {}

  /** Removes what only a coordinator may ask, should a client have sent it. */
  static void clear(ModifiableSolrParams params) {
    List.of(ASK_INDEX, ASK_HITS, ASK_WORDS, WORD_FIELDS).forEach(params::remove);
  }

  /**
   * A request that no other component takes part in. It keeps the user's parameters, as the
   * handler's own defaults and filters may refer to them.
   */
  static ShardRequest privateRequest(ResponseBuilder rb) {
    ShardRequest request = new ShardRequest();
    request.purpose = ShardRequest.PURPOSE_PRIVATE;
    request.params = new ModifiableSolrParams(rb.req.getParams());
    clear(request.params);
    OTHER_FEATURES.forEach(feature -> request.params.set(feature, false));
    request.params.remove(CursorMarkParams.CURSOR_MARK_PARAM);
    request.params.set(CommonParams.START, 0);
    return request;
  }

  /** A {@link #listingRequest} for each shard that holds some of these documents. */
  static List<ShardRequest> listingRequests(ResponseBuilder rb, Collection<ShardDoc> docs) {
    Map<String, List<String>> ids = new HashMap<>();
    docs.forEach(
        doc -> ids.computeIfAbsent(doc.shard, shard -> new ArrayList<>()).add(doc.id.toString()));
    return ids.entrySet().stream()
        .map(shard -> listingRequest(rb, shard.getKey(), shard.getValue()))
        .toList();
  }

  /** A private request that searches for nothing: it only lists these documents of one shard. */
  static ShardRequest listingRequest(ResponseBuilder rb, String shard, List<String> ids) {
    ShardRequest request = privateRequest(rb);
    request.shards = new String[] {shard};
    request.params.set(ShardParams.IDS, StrUtils.join(ids, ','));
    request.params.set(CommonParams.FL, "[docid]");
    // Thousands of ids or words would swamp the shard's request log.
    request.params.set(
        CommonParams.LOG_PARAMS_LIST, CommonParams.REQUEST_ID + "," + ShardParams.IS_SHARD);
    return request;
  }

  /**
   * One part of a shard's reply, or null if the shard failed or passed a limit. The response is
   * then flagged as partial.
   */
  static @Nullable List<?> answer(ResponseBuilder rb, ShardResponse response, String asked) {
    if (response.getException() == null) {
      NamedList<Object> reply = response.getSolrResponse().getResponse();
      if (reply.get(asked) instanceof List<?> answer) {
        return answer;
      }
      if (reply.get("responseHeader") instanceof NamedList<?> header
          && header.get(SolrQueryResponse.RESPONSE_HEADER_PARTIAL_RESULTS_KEY) == null) {
        throw BadParameter.because(
            "The shards' request handler must include the clustering component too; check "
                + ShardParams.SHARDS_QT);
      }
    }
    rb.rsp.setPartialResults(rb.req);
    return null;
  }
}
