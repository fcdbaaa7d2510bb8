package org.senserank.solr;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.ShardDoc;
import org.apache.solr.handler.component.ShardRequest;
import org.apache.solr.handler.component.ShardResponse;
import org.jspecify.annotations.Nullable;

/**
 * Clusters the hits of a search over shards, on its coordinator. Wherever it can, it asks for what
 * it needs in the requests that Solr sends anyway.
 */
final class ShardedSearch implements Role {
  /** Diversifying picks the page, so it must come before the page's fields are fetched. */
  private static final int STAGE_DIVERSIFY =
      (ResponseBuilder.STAGE_EXECUTE_QUERY + ResponseBuilder.STAGE_GET_FIELDS) / 2;

  /** In a single pass, reading up to so many candidates costs less than another round trip. */
  private static final int MOST_CANDIDATES = 400;

  private final Job job;
  private final ResponseBuilder rb;
  private final CollectionStatistics statistics;
  private final int clusteringStage;
  private final Map<String, Hit> hits = new HashMap<>();
  private @Nullable ShardRequest topRequest;
  private Map<Object, ShardDoc> top = Map.of();
  private boolean hitsComeWithIds;
  private @Nullable SparePage sparePage;

  ShardedSearch(Job job, WordCounts counts) {
    this.job = job;
    rb = job.rb();
    statistics = new CollectionStatistics(job, counts);
    clusteringStage = job.diversifies() ? STAGE_DIVERSIFY : ResponseBuilder.STAGE_GET_FIELDS;
  }

  private boolean clustersPage() {
    return !job.settings().has(Parameter.ROWS);
  }

  @Override
  public void modifyRequest(ShardRequest request) {
    ShardProtocol.clear(request.params);
    if ((request.purpose & (ShardRequest.PURPOSE_GET_TOP_IDS | ShardRequest.PURPOSE_GET_TOP_GROUPS))
        == 0) {
      return;
    }
    request.params.set(ShardProtocol.ASK_INDEX, true);
    if (job.diversifies()) {
      rb.onePassDistributedQuery = false;
      request.purpose &= ~ShardRequest.PURPOSE_GET_FIELDS;
    }
    if (!clustersPage()) {
      if (!TopHits.fitInMainRequest(job)) {
        return;
      }
      TopHits.widen(rb, request, job.settings().integer(Parameter.ROWS));
      topRequest = request;
    }
    int rows = request.params.getInt(CommonParams.ROWS, 0);
    if (rb.onePassDistributedQuery
        && (long) rows * rb.shards.length <= MOST_CANDIDATES
        && rows <= job.settings().integer(Parameter.MAX_RESULTS)) {
      request.params.set(ShardProtocol.ASK_HITS, rows);
      hitsComeWithIds = true;
    }
  }

  @Override
  public int distributedProcess() {
    int stage = rb.getStage();
    if (stage == ResponseBuilder.STAGE_EXECUTE_QUERY && !clustersPage() && topRequest == null) {
      topRequest = TopHits.request(rb, job.settings().integer(Parameter.ROWS));
      rb.outgoing.add(topRequest);
    }
    if (stage == clusteringStage && !hitsComeWithIds) {
      askForHits();
    }
    if (stage == STAGE_DIVERSIFY && job.diversifies() && job.hasLimits()) {
      sparePage = new SparePage(rb, page().values());
    }
    return stage < clusteringStage ? clusteringStage : ResponseBuilder.STAGE_DONE;
  }

  private void askForHits() {
    Map<Object, ShardDoc> window = window();
    job.settings().checkResults(CommonParams.ROWS, window.size());
    try {
      job.reserveMemory(window.size());
    } catch (Job.Stopped e) {
      return; // The handler sees the same limit, and ends the request.
    }
    List<ShardRequest> requests =
        rb.outgoing.stream()
            .filter(request -> (request.purpose & ShardRequest.PURPOSE_GET_FIELDS) != 0)
            .toList();
    if (requests.isEmpty() || !window.keySet().equals(page().keySet())) {
      requests = ShardProtocol.listingRequests(rb, window.values());
      rb.outgoing.addAll(requests);
    }
    requests.forEach(request -> request.params.set(ShardProtocol.ASK_HITS, window.size()));
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // Solr hands back the very request that was sent.
  public void handleResponses(ShardRequest request) {
    if (request.params.getBool(ShardProtocol.ASK_INDEX, false)) {
      statistics.noteIndexes(request);
    }
    if (request == topRequest) {
      top = TopHits.merge(rb, request, job.settings().integer(Parameter.ROWS));
    }
    if (request.params.get(ShardProtocol.ASK_HITS) != null) {
      for (ShardResponse response : request.responses) {
        List<?> answer = ShardProtocol.answer(rb, response, ShardProtocol.ASK_HITS);
        if (answer != null) {
          answer.stream()
              .map(wire -> Hit.fromWire((List<?>) wire))
              .forEach(hit -> hits.put(hit.id(), hit));
        }
      }
    }
  }

  @Override
  public void finishStage() {
    if (rb.getStage() != clusteringStage) {
      return;
    }
    // A document may have gone since it was found, and so may its shard.
    List<ShardDoc> ranked =
        inRankOrder(clustersPage() && rb.grouping() ? shownInGroups() : window().values());
    List<ShardDoc> read =
        ranked.stream().filter(doc -> hits.containsKey(doc.id.toString())).toList();
    try {
      List<Integer> order =
          job.cluster(read.stream().map(doc -> hits.get(doc.id.toString())).toList(), statistics);
      if (job.diversifies()) {
        Stream<ShardDoc> unread =
            ranked.stream().filter(doc -> !hits.containsKey(doc.id.toString()));
        reorderPage(Stream.concat(order.stream().map(read::get), unread).toList());
      }
    } catch (Job.Stopped e) {
      if (sparePage != null) {
        sparePage.show();
      }
      job.respondWithoutClusters();
    }
    hits.clear();
  }

  private Map<Object, ShardDoc> page() {
    return Objects.requireNonNullElse(rb.resultIds, Map.of());
  }

  private Map<Object, ShardDoc> window() {
    return clustersPage() ? page() : top;
  }

  /**
   * In the flat formats Solr also fetches the documents before the page, and then leaves them out.
   */
  private List<ShardDoc> shownInGroups() {
    Set<Object> shown = Collections.newSetFromMap(new IdentityHashMap<>());
    addDocuments(rb.rsp.getValues().get("response"), shown);
    addDocuments(rb.rsp.getValues().get("grouped"), shown);
    return page().values().stream()
        .filter(doc -> shown.contains(rb.retrievedDocuments.get(doc.id)))
        .toList();
  }

  private static void addDocuments(@Nullable Object section, Set<Object> documents) {
    if (section instanceof SolrDocument) {
      documents.add(section);
    } else if (section instanceof NamedList<?> entries) {
      entries.forEach((key, value) -> addDocuments(value, documents));
    } else if (section instanceof List<?> values) {
      values.forEach(value -> addDocuments(value, documents));
    }
  }

  private static List<ShardDoc> inRankOrder(Collection<ShardDoc> docs) {
    return docs.stream().sorted(Comparator.comparingInt(doc -> doc.positionInResponse)).toList();
  }

  /** Fills the page's ranks from the reordered window, as far as that reaches. */
  private void reorderPage(List<ShardDoc> window) {
    List<ShardDoc> page = inRankOrder(page().values());
    int offset = clustersPage() ? 0 : rb.getSortSpec().getOffset();
    Map<Object, ShardDoc> reordered = new HashMap<>();
    for (int position = 0; position < page.size(); position++) {
      ShardDoc doc =
          offset + position < window.size() ? window.get(offset + position) : page.get(position);
      doc.positionInResponse = position;
      reordered.put(doc.id.toString(), doc);
    }
    rb.resultIds = reordered;
  }
}
