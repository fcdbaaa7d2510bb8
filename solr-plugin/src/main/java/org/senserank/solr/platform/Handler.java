package org.senserank.solr.platform;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.common.util.StrUtils;
import org.apache.solr.core.PluginBag;
import org.apache.solr.core.PluginInfo;
import org.apache.solr.core.RequestParams;
import org.apache.solr.core.SolrCore;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.SearchHandler;
import org.apache.solr.handler.component.ShardHandler;
import org.apache.solr.request.SolrRequestHandler;
import org.apache.solr.response.SolrQueryResponse;
import org.jspecify.annotations.Nullable;

/** The request handler that is running a search, and what its operator has configured. */
public final class Handler {
  /** A section's name in solrconfig.xml, and in a parameter set. */
  private static final Map<String, String> SECTIONS =
      Map.of(
          PluginInfo.DEFAULTS, PluginInfo.DEFAULTS,
          PluginInfo.APPENDS, RequestParams.APPENDS,
          PluginInfo.INVARIANTS, RequestParams.INVARIANTS);

  private final ResponseBuilder rb;

  /** Null if the components were called by other code than a registered handler. */
  private final @Nullable SearchHandler handler;

  private Handler(ResponseBuilder rb, @Nullable SearchHandler handler) {
    this.rb = rb;
    this.handler = handler;
  }

  public static Handler of(ResponseBuilder rb) {
    SolrCore core = rb.req.getCore();
    if (rb.req.getContext().get(CommonParams.PATH) instanceof String path
        && core.getRequestHandler(path) instanceof SearchHandler named
        && runs(named, rb)) {
      return new Handler(rb, named);
    }
    for (PluginBag.PluginHolder<SolrRequestHandler> holder :
        core.getRequestHandlers().getRegistry().values()) {
      if (holder.isLoaded() && holder.get() instanceof SearchHandler other && runs(other, rb)) {
        return new Handler(rb, other);
      }
    }
    return new Handler(rb, null);
  }

  @SuppressWarnings("ReferenceEquality") // Each handler has a list of its own.
  private static boolean runs(SearchHandler handler, ResponseBuilder rb) {
    return handler.getComponents() == rb.components;
  }

  /** Whether no request can change this parameter. An unknown handler is taken to fix them all. */
  public boolean fixes(String key) {
    return handler == null || hasInvariant(key);
  }

  public boolean hasInvariant(String key) {
    return !values(PluginInfo.INVARIANTS, key).isEmpty();
  }

  /** The values that the handler's defaults, appends and invariants give to a parameter. */
  public List<String> configuredValues(String key) {
    return SECTIONS.keySet().stream().flatMap(section -> values(section, key).stream()).toList();
  }

  private List<String> values(String section, String key) {
    if (handler == null) {
      return List.of();
    }
    List<SolrParams> sources = new ArrayList<>();
    NamedList<?> args = handler.getInitArgs();
    if (args != null && args.get(section) instanceof NamedList<?> declared) {
      sources.add(declared.toSolrParams());
    }
    PluginInfo info = handler.getPluginInfo();
    String sets = info == null ? null : info.attributes.get(RequestParams.USEPARAM);
    if (sets != null) {
      RequestParams stored = rb.req.getCore().getSolrConfig().getRequestParams();
      for (String set : StrUtils.splitSmart(sets, ',')) {
        Stream.ofNullable(stored.getParams(set, SECTIONS.get(section))).forEach(sources::add);
      }
    }
    List<String> values = new ArrayList<>();
    for (SolrParams source : sources) {
      String[] given = source.getParams(key);
      if (given != null) {
        Collections.addAll(values, given);
      }
    }
    return values;
  }

  /** A new client for the search's shards, with the handler's own time-outs and credentials. */
  public ShardHandler newShardHandler() {
    ShardHandler own = handler == null ? null : ownShardHandler(handler);
    return own != null ? own : rb.req.getCoreContainer().getShardHandlerFactory().getShardHandler();
  }

  /**
   * The one public way to a handler's factory also picks replicas again and writes to the response
   * header. The search keeps its first choice and its header.
   */
  private @Nullable ShardHandler ownShardHandler(SearchHandler handler) {
    PluginInfo info = handler.getPluginInfo();
    if (info != null && info.getChildren("shardHandlerFactory").isEmpty()) {
      return null;
    }
    String[] shards = rb.shards;
    String[] slices = rb.slices;
    SolrQueryResponse response = rb.rsp;
    rb.rsp = new SolrQueryResponse();
    try {
      return handler.getAndPrepShardHandler(rb.req, rb);
    } finally {
      rb.rsp = response;
      rb.shards = shards;
      rb.slices = slices;
    }
  }
}
