package org.senserank.solr;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.handler.component.HttpShardHandler;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.ShardHandler;
import org.apache.solr.handler.component.ShardRequest;
import org.apache.solr.handler.component.ShardResponse;
import org.apache.solr.search.SolrIndexSearcher;
import org.senserank.TermStatistics;

/**
 * Word counts over all the shards of a search. It asks a shard only for words that it has not had
 * from the same searcher before, and reads its own core's index directly.
 */
final class CollectionStatistics implements IndexStatistics {
  private final Job job;
  private final ResponseBuilder rb;
  private final WordCounts counts;

  /** By the shard's address, sorted so that replies' order does not matter. */
  private final Map<String, Index> indexes = new TreeMap<>();

  private record Index(String identity, int documents) {}

  CollectionStatistics(Job job, WordCounts counts) {
    this.job = job;
    this.counts = counts;
    rb = job.rb();
  }

  /** Notes the indexes that answered {@link ShardProtocol#ASK_INDEX}. */
  void noteIndexes(ShardRequest request) {
    for (ShardResponse response : request.responses) {
      List<?> index = ShardProtocol.answer(rb, response, ShardProtocol.ASK_INDEX);
      if (index != null) {
        indexes.put(response.getShard(), new Index((String) index.get(0), (Integer) index.get(1)));
      }
    }
  }

  @Override
  public TermStatistics.Counts count(List<String> fields, List<String> words) {
    SolrIndexSearcher own = rb.req.getSearcher();
    String ownIdentity = WordCounts.identityOf(own);
    ShardHandler handler = rb.req.getCoreContainer().getShardHandlerFactory().getShardHandler();
    Map<String, int[][]> rows = new TreeMap<>();
    try {
      indexes.forEach(
          (shard, index) -> {
            if (!index.identity().equals(ownIdentity)) {
              int[][] known = counts.cached(index.identity(), fields, words);
              rows.put(shard, known);
              ask(handler, shard, fields, WordCounts.missing(words, known));
            }
          });
      indexes
          .keySet()
          .forEach(
              shard ->
                  rows.computeIfAbsent(
                      shard, local -> counts.rows(own, fields, words, job::checkpoint)));
      for (ShardResponse response; (response = handler.takeCompletedIncludingErrors()) != null; ) {
        receive(response, fields, words, rows);
      }
    } finally {
      handler.cancelAll();
    }
    job.checkpoint();
    long documents =
        indexes.entrySet().stream()
            .filter(entry -> rows.containsKey(entry.getKey()))
            .mapToLong(entry -> entry.getValue().documents())
            .sum();
    return WordCounts.total(documents, words.size(), List.copyOf(rows.values()));
  }

  /** The algorithm is waiting for the counts, so this cannot go through the handler's stages. */
  private void ask(ShardHandler handler, String shard, List<String> fields, List<String> words) {
    if (words.isEmpty()) {
      return;
    }
    ShardRequest request = ShardProtocol.listingRequest(rb, shard, List.of());
    request.actualShards = request.shards;
    ModifiableSolrParams params = request.params;
    ShardHandler.setShardAttributesToParams(params, request.purpose);
    params.set(CommonParams.HEADER_ECHO_PARAMS, "none");
    params.set(ShardProtocol.ASK_INDEX, true);
    params.set(
        ShardProtocol.ASK_WORDS,
        words.stream().map(word -> word.replace('\n', ' ')).collect(Collectors.joining("\n")));
    params.set(ShardProtocol.WORD_FIELDS, fields.toArray(String[]::new));
    String path =
        params.get(ShardParams.SHARDS_QT, (String) rb.req.getContext().get(CommonParams.PATH));
    if (path != null && (params.get(ShardParams.SHARDS_QT) != null || !path.equals("/select"))) {
      params.set(CommonParams.QT, path);
    }
    handler.submit(request, shard, params);
  }

  private void receive(
      ShardResponse response, List<String> fields, List<String> words, Map<String, int[][]> rows) {
    Throwable failure = response.getException();
    if (failure != null && !HttpShardHandler.getShardsTolerantAsBool(rb.req)) {
      throw new SolrException(
          SolrException.ErrorCode.SERVER_ERROR, "A shard did not send its word counts", failure);
    }
    List<?> index = ShardProtocol.answer(rb, response, ShardProtocol.ASK_INDEX);
    List<?> answer = ShardProtocol.answer(rb, response, ShardProtocol.ASK_WORDS);
    int[][] known = Objects.requireNonNull(rows.remove(response.getShard()));
    if (index != null && answer != null) {
      List<String> missing = WordCounts.missing(words, known);
      int[][] found = Shard.rowsFromWire(answer, missing.size());
      // After a commit or a failover, this is another searcher than the one that found the hits.
      counts.remember((String) index.get(0), fields, missing, found);
      WordCounts.fill(known, found);
      rows.put(response.getShard(), known);
    }
  }
}
