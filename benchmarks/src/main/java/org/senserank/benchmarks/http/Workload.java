package org.senserank.benchmarks.http;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.senserank.benchmarks.server.Core;
import org.senserank.benchmarks.server.Params;
import org.senserank.benchmarks.server.Reply;

/**
 * Searches of one size on one index. Each request draws its own random sample of a query's matches,
 * so no cache of result lists helps anyone.
 *
 * @param phrases what the index can be searched for
 * @param matches about how many documents one phrase finds
 * @param common parameters of every request
 */
record Workload(
    String index, Core core, List<String> phrases, int matches, int rows, Params common) {
  private static final AtomicInteger SAMPLES = new AtomicInteger();

  Workload withRows(int otherRows) {
    return new Workload(index, core, phrases, matches, otherRows, common);
  }

  /** Enough phrases to find half as many documents again as are returned. */
  String query(Random random) {
    List<String> shuffled = new ArrayList<>(phrases);
    Collections.shuffle(shuffled, random);
    return shuffled.stream()
        .limit(rows * 3L / 2 / matches + 1)
        .collect(Collectors.joining("\" \"", "\"", "\""));
  }

  Reply send(Variant variant, String query) throws IOException, InterruptedException {
    Params params =
        common
            .and("q=" + query, "rows=" + rows, "fl=id,title,url")
            .and("sort=random_" + SAMPLES.incrementAndGet() + " asc")
            .and(variant.pairs().toArray(String[]::new));
    Reply reply = core.search(variant.handler(), params).ok();
    // Parsing the JSON would take the processor from the server.
    String body = reply.body();
    int found = 0;
    for (int at = body.indexOf("\"id\":"); at >= 0; at = body.indexOf("\"id\":", at + 1)) {
      found++;
    }
    if (found != rows || body.contains("\"labels\":") == variant.equals(Variant.PLAIN)) {
      throw new IOException("Not the work to be timed (" + found + " hits): " + params);
    }
    return reply;
  }
}
