package org.senserank.solr.distributed;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.SolrDocumentList;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.ShardDoc;
import org.apache.solr.handler.component.ShardRequest;
import org.jspecify.annotations.Nullable;
import org.senserank.solr.distributed.ShardFormat.Ask;
import org.senserank.solr.distributed.ShardFormat.Reply;
import org.senserank.solr.facets.CountPlan;
import org.senserank.solr.params.Parameter;
import org.senserank.solr.platform.SideSearch;
import org.senserank.solr.read.Hit;
import org.senserank.solr.request.ClusteringRequest;
import org.senserank.solr.search.PageSections;
import org.senserank.solr.search.Search;
import org.senserank.solr.stats.IndexStatistics;
import org.senserank.solr.stats.IndexVersion;

/** A search over shards, seen from its coordinator. */
final class ShardedSearch implements Search {
  private final ClusteringRequest request;
  private final ResponseBuilder rb;
  private final ShardClient client;

  /** By the shard's address, sorted so that the order of replies does not matter. */
  private final Map<String, IndexVersion> indexes = new TreeMap<>();

  /** Documents that were deleted after they were found, or whose shard has failed since. */
  private final Set<String> gone = new HashSet<>();

  private @Nullable Sent top;
  private @Nullable Sent ownPage;
  private List<ShardDoc> page = List.of();
  private List<ShardDoc> window = List.of();

  private record Sent(SideSearch search, ShardRequest request) {}

  ShardedSearch(ClusteringRequest request) {
    this.request = request;
    rb = request.rb();
    client = new ShardClient(request);
  }

  /**
   * Has the shards look for the window while they look for the page, unless its time is limited.
   */
  void startEarly() throws IOException {
    if (!request.limits().isLimitsEnabled()) {
      startSideSearch();
    }
  }

  private void startSideSearch() throws IOException {
    if (!request.clustersPage() && !pageIsTop()) {
      int rows = request.settings().integer(Parameter.ROWS);
      top = send(SideSearch.top(rb, rows), rows);
    }
    boolean needsIds = request.clustersPage() || request.diversifies();
    // After a single pass, Solr's list of the page lacks the scores that fetching it again needs.
    boolean needsScores =
        request.diversifies()
            && rb.onePassDistributedQuery
            && rb.rsp.getReturnFields().wantsScore();
    if (needsScores || (needsIds && !rb.grouping() && masksIds())) {
      ownPage = send(SideSearch.page(rb), null);
    }
  }

  /**
   * Whether the page is just the top hits. A second search could see a later commit than it did.
   */
  private boolean pageIsTop() {
    return rb.getSortSpec().getOffset() == 0
        && rb.getSortSpec().getCount() == request.settings().integer(Parameter.ROWS)
        && rb.getCursorMark() == null
        && !rb.grouping()
        && !request.diversifies()
        && !masksIds();
  }

  /** With a field list such as {@code id:url}, Solr takes the other value for the unique key. */
  private boolean masksIds() {
    String[] lists = rb.req.getParams().getParams(CommonParams.FL);
    return lists != null
        && Pattern.compile(
                "(?:^|[,\\s])" + Pattern.quote(request.fields().id().getName()) + "\\s*:")
            .matcher(String.join(",", lists))
            .find();
  }

  /** Without a number of rows, invariants bind the search as they bind the page. */
  private Sent send(SideSearch search, @Nullable Integer rows) throws IOException {
    ShardRequest sent = search.shardRequest();
    sent.params.setNonNull(ShardFormat.RESULTS, rows);
    client.ask(Ask.TOP, sent);
    return new Sent(search, sent);
  }

  /** Solr forgets the page of a search that groups by query alone when it writes the groups. */
  void notePage() {
    page = SideSearch.inRankOrder(rb.resultIds);
  }

  @Override
  public int findWindow() throws IOException {
    if (top == null && ownPage == null) {
      startSideSearch();
    }
    client.await();
    request.checkLimits();
    if (ownPage != null) {
      page = merged(ownPage);
    }
    if (top != null) {
      window = merged(top);
    } else {
      window = rb.grouping() ? shownInGroups() : page;
    }
    if (indexes.isEmpty() && !window.isEmpty()) {
      askForIndexes();
    }
    return window.size();
  }

  private List<ShardDoc> merged(Sent sent) {
    Map<String, Reply> replies = ShardClient.replies(sent.request);
    replies.forEach((shard, reply) -> indexes.put(shard, reply.index()));
    sent.request.responses.removeIf(response -> !replies.containsKey(response.getShard()));
    return sent.search.merge(sent.request);
  }

  /** Every shard counts towards the statistics, also those that have no hit on the page. */
  private void askForIndexes() {
    List<ShardRequest> asked =
        Arrays.stream(rb.shards).map(shard -> askForHits(shard, List.of(), 0)).toList();
    client.await();
    for (ShardRequest answered : asked) {
      ShardClient.replies(answered).forEach((shard, reply) -> indexes.put(shard, reply.index()));
    }
  }

  /** In the flat formats Solr also fetches the documents before the page, and leaves them out. */
  private List<ShardDoc> shownInGroups() {
    IdentityHashMap<SolrDocument, ShardDoc> fetched = new IdentityHashMap<>();
    page.forEach(doc -> fetched.put(rb.retrievedDocuments.get(doc.id), doc));
    return PageSections.shownLists(rb, SolrDocumentList.class).stream()
        .flatMap(List::stream)
        .filter(Objects::nonNull)
        .map(fetched::get)
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  @Override
  public String fingerprint() {
    StringBuilder fingerprint = new StringBuilder();
    // A shard's address lists its replicas in a new order each time.
    indexes.values().stream().map(IndexVersion::toString).sorted().forEach(fingerprint::append);
    for (ShardDoc doc : window) {
      fingerprint.append(idOf(doc).length()).append(':').append(idOf(doc));
    }
    return fingerprint.toString();
  }

  private static String idOf(ShardDoc doc) {
    return doc.id.toString();
  }

  @Override
  public boolean read(@Nullable Hit[] hits, long bytes) {
    Map<String, Integer> unread = new HashMap<>();
    Map<String, List<String>> byShard = new TreeMap<>();
    for (int rank = 0; rank < hits.length; rank++) {
      ShardDoc doc = window.get(rank);
      if (hits[rank] == null && !gone.contains(idOf(doc))) {
        unread.put(idOf(doc), rank);
        byShard.computeIfAbsent(doc.shard, shard -> new ArrayList<>()).add(idOf(doc));
      }
    }
    Map<ShardRequest, List<String>> asked = new LinkedHashMap<>();
    byShard.forEach(
        (shard, all) -> {
          for (List<String> ids : ShardClient.batches(all)) {
            asked.put(askForHits(shard, ids, bytes * ids.size() / unread.size()), ids);
          }
        });
    client.await();
    request.checkLimits();
    asked.forEach((answered, ids) -> receive(answered, ids, unread, hits));
    return gone.containsAll(unread.keySet());
  }

  private ShardRequest askForHits(String shard, List<String> ids, long bytes) {
    ShardRequest lookup = client.lookup(shard, ids);
    lookup.params.set(ShardFormat.RESULTS, window.size());
    lookup.params.set(ShardFormat.BYTES, Long.toString(bytes));
    client.ask(Ask.HITS, lookup);
    return lookup;
  }

  private void receive(
      ShardRequest answered, List<String> ids, Map<String, Integer> unread, @Nullable Hit[] hits) {
    boolean hasMore = false;
    for (Reply reply : ShardClient.replies(answered).values()) {
      List<Hit> sent = reply.hits();
      for (Hit hit : sent) {
        Integer rank = unread.remove(hit.id());
        if (rank != null) {
          hits[rank] = hit;
          hasMore = sent.size() < reply.held();
        }
      }
    }
    if (!hasMore) {
      ids.stream().filter(unread::containsKey).forEach(gone::add);
    }
  }

  @Override
  public IndexStatistics statistics() {
    return new CollectionStatistics(request, client, indexes);
  }

  @Override
  public List<long[]> countFurtherHits(CountPlan plan) throws IOException {
    ShardRequest sent = SideSearch.top(rb, 0).shardRequest();
    sent.params.set(ShardFormat.PLAN, plan.toText());
    ShardClient.logBriefly(sent);
    client.ask(Ask.COUNTS, sent);
    client.await();
    request.checkLimits();
    return ShardClient.replies(sent).values().stream().map(Reply::counts).toList();
  }

  @Override
  public void showInOrder(List<Integer> order) throws IOException {
    int offset = request.clustersPage() ? 0 : rb.getSortSpec().getOffset();
    List<ShardDoc> reordered = new ArrayList<>();
    for (int position = 0; position < page.size(); position++) {
      int rank = offset + position;
      reordered.add(rank < window.size() ? window.get(order.get(rank)) : page.get(position));
    }
    if (!reordered.equals(page)) {
      new PageFetch(request, client).show(reordered);
    }
  }
}
