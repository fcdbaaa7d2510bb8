package org.senserank.solr.distributed;

import java.io.EOFException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.CursorMarkParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.common.util.StrUtils;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.ShardHandler;
import org.apache.solr.handler.component.ShardRequest;
import org.apache.solr.handler.component.ShardResponse;
import org.apache.solr.request.SolrRequestInfo;
import org.jspecify.annotations.Nullable;
import org.senserank.solr.distributed.ShardFormat.Ask;
import org.senserank.solr.distributed.ShardFormat.Reply;
import org.senserank.solr.params.BadParameter;
import org.senserank.solr.platform.SolrVersions;
import org.senserank.solr.request.ClusteringRequest;
import org.senserank.solr.request.Stopped;
import org.senserank.solr.stats.IndexVersion;

/**
 * Sends a coordinator's own requests. They go past the handler's stages, so that the client's page
 * never waits for them, and so that an algorithm can ask for word counts while it runs.
 */
final class ShardClient {
  /**
   * Solr refuses a form of over 2 MB, in which a character may take nine bytes. Longer lists go in
   * several requests.
   */
  private static final int BATCH_CHARS = 100_000;

  private static final List<String> OTHER_FEATURES =
      List.of(
          "group",
          "facet",
          "hl",
          "stats",
          "mlt",
          "spellcheck",
          "suggest",
          "expand",
          "terms",
          "tv",
          "debug",
          "debugQuery");

  /** Turns on JSON facets in a shard request. */
  private static final String JSON_FACETS = "_facet_";

  private final ClusteringRequest request;
  private final ResponseBuilder rb;
  private final List<ShardRequest> pending = new ArrayList<>();
  private @Nullable ShardHandler handler;
  private @Nullable Signatures signatures;

  /**
   * Each shard's index at its first reply, by address so that the order of replies does not matter.
   */
  private final Map<String, IndexVersion> indexes = new TreeMap<>();

  private boolean sawChange;

  ShardClient(ClusteringRequest request) {
    this.request = request;
    rb = request.rb();
  }

  static List<List<String>> batches(List<String> values) {
    List<List<String>> batches = new ArrayList<>();
    int start = 0;
    long chars = 0;
    for (int end = 1; end <= values.size(); end++) {
      chars += values.get(end - 1).length() + 1;
      if (chars >= BATCH_CHARS || end == values.size()) {
        batches.add(values.subList(start, end));
        start = end;
        chars = 0;
      }
    }
    return batches;
  }

  /**
   * A request that searches for nothing, and only looks up these documents on one shard. It keeps
   * the client's parameters, as the handler's own defaults and filters may refer to them.
   */
  ShardRequest lookup(String shard, List<String> ids) {
    ShardRequest lookup = new ShardRequest();
    lookup.purpose = ShardRequest.PURPOSE_PRIVATE;
    lookup.shards = new String[] {shard};
    lookup.params = new ModifiableSolrParams(rb.req.getParams());
    ShardFormat.clear(lookup.params);
    lookup.params.remove(CursorMarkParams.CURSOR_MARK_PARAM);
    lookup.params.set(ShardParams.IDS, StrUtils.join(ids, ','));
    lookup.params.set(CommonParams.FL, request.fields().id().getName());
    logBriefly(lookup);
    return lookup;
  }

  /** Thousands of ids or words would swamp the shard's request log. */
  static void logBriefly(ShardRequest sent) {
    sent.params.set(
        CommonParams.LOG_PARAMS_LIST,
        String.join(",", CommonParams.REQUEST_ID, ShardParams.IS_SHARD, ShardFormat.ASK));
  }

  /** Sends a request that only this component answers. */
  void ask(Ask ask, ShardRequest sent) {
    ModifiableSolrParams params = sent.params;
    OTHER_FEATURES.forEach(feature -> params.set(feature, false));
    params.remove(JSON_FACETS);
    ask.setIn(params);
    if (!ask.isPlainSearch() && request.readsHiddenFields()) {
      if (signatures == null) {
        signatures = Signatures.of(rb.req.getCoreContainer());
      }
      signatures.sign(params);
    }
    send(sent);
  }

  /** Does not wait for the replies. */
  void send(ShardRequest sent) {
    sent.actualShards = sent.shards == null ? rb.shards : sent.shards;
    for (String shard : sent.actualShards) {
      submit(sent, shard);
    }
    pending.add(sent);
  }

  /** Addresses a request as the handler would. */
  private void submit(ShardRequest sent, String shard) {
    ModifiableSolrParams params = new ModifiableSolrParams(sent.params);
    ShardHandler.setShardAttributesToParams(params, sent.purpose);
    params.set(CommonParams.HEADER_ECHO_PARAMS, "none");
    params.setNonNull(ShardParams.QUERY_ID, rb.queryID);
    SolrRequestInfo info = SolrRequestInfo.getRequestInfo();
    if (info != null) {
      params.set(CommonParams.NOW, Long.toString(info.getNOW().toInstant().toEpochMilli()));
    }
    Object path = rb.req.getContext().get(CommonParams.PATH);
    params.setNonNull(CommonParams.QT, "/select".equals(path) ? null : path);
    params.setNonNull(CommonParams.QT, params.get(ShardParams.SHARDS_QT));
    if (!SolrVersions.passOnLimits(rb, sent, shard, params)) {
      throw new Stopped();
    }
    if (handler == null) {
      handler = request.handler().newShardHandler();
    }
    handler.submit(sent, shard, params);
  }

  /**
   * Waits for everything that was sent. A shard's failure is the search's, unless that tolerates
   * it.
   *
   * @return whether every shard answered in full; if not, the response is flagged as partial
   * @throws Stopped if a query limit ran out on a shard
   */
  boolean await() {
    takeReplies();
    pending.forEach(this::repeatBrokenOff);
    takeReplies();
    boolean complete = true;
    for (ShardRequest sent : pending) {
      checkLimits(sent);
      complete &= sent.responses.size() == sent.actualShards.length;
      for (ShardResponse response : sent.responses) {
        Throwable failure = response.getException();
        if (failure != null && !toleratesFailures()) {
          throw failure instanceof SolrException refusal && !isBrokenOff(response)
              ? refusal
              : new SolrException(SolrException.ErrorCode.SERVER_ERROR, failure);
        }
        complete &= failure == null && !isPartial(response);
      }
    }
    pending.clear();
    if (!complete) {
      request.flagPartial("A shard did not answer in full while clustering");
    }
    return complete;
  }

  /**
   * Each shard counts time and memory for itself, so the coordinator's own limits may still hold.
   * On Solr 10, a limit that runs out while a reply is written breaks it off.
   */
  void checkLimits(ShardRequest answered) {
    if (request.limits().isLimitsEnabled()
        && answered.responses.stream()
            .anyMatch(
                response ->
                    response.getException() == null
                        ? isPartial(response)
                        : isBrokenOff(response))) {
      request.flagPartial("A shard did not answer within the query limits while clustering");
      throw new Stopped();
    }
  }

  private void takeReplies() {
    while (handler != null && handler.takeCompletedIncludingErrors() != null) {
      // The handler files each reply under its request.
    }
  }

  /** Solr tries another replica if a node is down, but not if it dies in the middle of a reply. */
  private void repeatBrokenOff(ShardRequest sent) {
    List<ShardResponse> broken = sent.responses.stream().filter(ShardClient::isBrokenOff).toList();
    sent.responses.removeAll(broken);
    broken.forEach(response -> submit(sent, response.getShard()));
  }

  /**
   * Such a failure carries the status with which the reply began, which is no error's, or ends too
   * soon.
   */
  private static boolean isBrokenOff(ShardResponse response) {
    return response.getException() instanceof SolrException failure
        && (failure.code() < SolrException.ErrorCode.BAD_REQUEST.code
            || SolrException.getRootCause(failure) instanceof EOFException);
  }

  private boolean toleratesFailures() {
    String tolerant = rb.req.getParams().get(ShardParams.SHARDS_TOLERANT, "false").strip();
    return !tolerant.equals(ShardParams.REQUIRE_ZK_CONNECTED) && StrUtils.parseBool(tolerant);
  }

  private static boolean isPartial(ShardResponse response) {
    return SolrVersions.isPartial(response.getSolrResponse().getResponse().get("responseHeader"));
  }

  /** The replies by shard, but for those of shards that failed or ran out of time. */
  Map<String, Reply> replies(ShardRequest answered) {
    Map<String, Reply> replies = new TreeMap<>();
    for (ShardResponse response : answered.responses) {
      if (response.getException() != null) {
        continue;
      }
      if (response.getSolrResponse().getResponse().get(ShardFormat.SECTION)
          instanceof NamedList<?> section) {
        Reply reply = new Reply(section);
        if (!ShardFormat.VERSION.equals(reply.format())) {
          throw ShardFormat.mismatch("A shard", reply.format());
        }
        replies.put(response.getShard(), reply);
        IndexVersion first = indexes.computeIfAbsent(response.getShard(), shard -> reply.index());
        sawChange |= !first.equals(reply.index());
      } else if (!isPartial(response)) {
        throw BadParameter.because(
            "A shard did not answer in the format "
                + ShardFormat.VERSION
                + ". Every node needs the same release of SenseRank, and the shards' request handler"
                + " must include the clustering component too; check "
                + ShardParams.SHARDS_QT);
      }
    }
    return replies;
  }

  /** By address, for the shards whose {@link #replies} have been read. */
  Map<String, IndexVersion> indexes() {
    return Collections.unmodifiableMap(indexes);
  }

  /** Whether a shard has answered from two indexes, as after a commit or a failover. */
  boolean sawChange() {
    return sawChange;
  }
}
