package org.senserank.solr;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.search.DocList;
import org.apache.solr.search.SolrIndexSearcher;

/**
 * Answers a coordinator. A shard never clusters, and sends the text only of documents that its
 * reply lists anyway.
 */
record Shard(Job job, WordCounts counts) implements Role {
  @Override
  public void process() throws IOException {
    ResponseBuilder rb = job.rb();
    SolrParams params = rb.req.getParams();
    SolrIndexSearcher searcher = rb.req.getSearcher();
    if (params.getBool(ShardProtocol.ASK_INDEX, false)) {
      rb.rsp.add(
          ShardProtocol.ASK_INDEX, List.of(WordCounts.identityOf(searcher), searcher.maxDoc()));
    }
    try {
      Integer results = params.getInt(ShardProtocol.ASK_HITS);
      if (results != null && rb.getResults() != null && rb.getResults().docList != null) {
        DocList docs = rb.getResults().docList;
        int all = Math.max(results, docs.size());
        job.settings().checkResults(CommonParams.ROWS, all);
        List<Hit> hits = new HitReader(job, all).read(docs);
        rb.rsp.add(ShardProtocol.ASK_HITS, hits.stream().map(Hit::toWire).toList());
      }
      String words = params.get(ShardProtocol.ASK_WORDS);
      if (words != null) {
        List<String> fields = List.of(params.required().getParams(ShardProtocol.WORD_FIELDS));
        int[][] rows =
            counts.rows(searcher, fields, List.of(words.split("\n", -1)), job::checkpoint);
        rb.rsp.add(ShardProtocol.ASK_WORDS, toWire(rows));
      }
    } catch (Job.Stopped e) {
      // The reply is flagged as partial, and the coordinator goes on without the rest.
    }
  }

  /** Each row's length and then its values, in one flat list. */
  private static List<Integer> toWire(int[][] rows) {
    List<Integer> wire = new ArrayList<>();
    for (int[] row : rows) {
      wire.add(row.length);
      for (int value : row) {
        wire.add(value);
      }
    }
    return wire;
  }

  static int[][] rowsFromWire(List<?> wire, int words) {
    Iterator<?> values = wire.iterator();
    int[][] rows = new int[words][];
    for (int word = 0; word < words; word++) {
      rows[word] = new int[(Integer) values.next()];
      Arrays.setAll(rows[word], place -> (Integer) values.next());
    }
    return rows;
  }
}
