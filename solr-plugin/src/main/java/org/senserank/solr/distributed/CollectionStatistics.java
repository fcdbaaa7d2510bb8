package org.senserank.solr.distributed;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.solr.handler.component.ShardRequest;
import org.apache.solr.search.SolrIndexSearcher;
import org.senserank.TermStatistics;
import org.senserank.solr.distributed.ShardFormat.Reply;
import org.senserank.solr.request.ClusteringRequest;
import org.senserank.solr.stats.IndexStatistics;
import org.senserank.solr.stats.IndexVersion;
import org.senserank.solr.stats.WordCounts;
import org.senserank.solr.stats.WordRows;

/**
 * Word counts over all the shards of a search. It asks a shard only for words that it has not had
 * from the same searcher before, and reads its own core's index directly.
 *
 * @param indexes by the shard's address
 */
record CollectionStatistics(
    ClusteringRequest request, ShardClient client, Map<String, IndexVersion> indexes)
    implements IndexStatistics {

  private record Batch(String shard, List<String> words, ShardRequest sent) {}

  @Override
  public TermStatistics.Counts count(List<String> fields, List<String> titles, List<String> words) {
    SolrIndexSearcher own = request.rb().req.getSearcher();
    Map<String, int[][]> rows = new TreeMap<>();
    List<Batch> batches = new ArrayList<>();
    indexes.forEach(
        (shard, index) -> {
          if (!index.equals(IndexVersion.of(own))) {
            int[][] known = WordCounts.of(index).known(fields, words);
            rows.put(shard, known);
            ShardClient.batches(WordRows.missing(words, known))
                .forEach(batch -> batches.add(ask(shard, fields, batch)));
          }
        });
    for (String shard : indexes.keySet()) {
      rows.computeIfAbsent(
          shard, local -> WordCounts.rows(own, fields, words, request::checkLimits));
    }
    client.await();
    request.checkLimits();
    batches.forEach(batch -> receive(batch, fields, rows));
    long documents =
        rows.keySet().stream().map(indexes::get).mapToLong(IndexVersion::documents).sum();
    return WordRows.total(
        documents,
        words.size(),
        field -> titles.contains(fields.get(field)),
        List.copyOf(rows.values()));
  }

  private Batch ask(String shard, List<String> fields, List<String> words) {
    ShardRequest lookup = client.lookup(shard, List.of());
    lookup.params.set(ShardFormat.WORD_FIELDS, fields.toArray(String[]::new));
    lookup.params.set(
        ShardFormat.WORDS,
        words.stream().map(word -> word.replace('\n', ' ')).collect(Collectors.joining("\n")));
    client.ask(ShardFormat.Ask.WORDS, lookup);
    return new Batch(shard, words, lookup);
  }

  /** Fills in a shard's next missing rows, or leaves the shard out if it did not send them. */
  private void receive(Batch batch, List<String> fields, Map<String, int[][]> rows) {
    Reply reply = client.replies(batch.sent).get(batch.shard);
    int[][] known = rows.get(batch.shard);
    if (reply == null || known == null) {
      rows.remove(batch.shard);
      return;
    }
    int[][] found = reply.rows().toArray(int[][]::new);
    // After a commit or a failover, this is another searcher than the one that found the hits.
    WordCounts.of(reply.index()).remember(fields, batch.words, found);
    WordRows.fill(known, found);
  }
}
