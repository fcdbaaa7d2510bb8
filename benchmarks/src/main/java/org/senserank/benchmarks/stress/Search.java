package org.senserank.benchmarks.stress;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.senserank.benchmarks.data.Page;
import org.senserank.benchmarks.data.PublicData;
import org.senserank.benchmarks.server.Core;
import org.senserank.benchmarks.server.Params;
import org.senserank.benchmarks.server.Reply;

/** A request that clusters its top hits, whatever the size of its page. */
record Search(int rows, Params params) {
  private static final List<List<String>> OPTIONS =
      List.of(
          List.of(),
          List.of("clustering.engine=store"),
          List.of("clustering.engine=store", "clustering.algorithm=PRSC"),
          List.of("clustering.engine=store", "clustering.algorithm=PRSim"),
          List.of("clustering.algorithm=TermTopics"),
          List.of("clustering.algorithm=TextSC"),
          List.of("clustering.levels=2", "debug=true"),
          List.of("clustering.clusters=7", "clustering.maxLabels=3"),
          List.of("clustering.diversify=true", "hl=true", "hl.fl=text"),
          List.of("clustering.preferQueryContext=true"),
          List.of("clustering.analyzer=text_general"),
          List.of("clustering.language=de", "timeAllowed=120000"));

  static Search of(String query, int rows) {
    return new Search(
        rows, Params.of("q=" + query, "fl=id,title", "clustering=true", "clustering.rows=" + rows));
  }

  /** A search of the SemEval pages with one of many options. One in twenty is large. */
  static Search random(Random random) {
    List<Page> pages = PublicData.snippets(PublicData.SEMEVAL);
    String query = pages.get(random.nextInt(pages.size())).query();
    Search search =
        random.nextInt(20) == 0
            ? of(query + " the", 1000).and(random.nextBoolean() ? "rows=10" : "rows=1000")
            : of(query, 100);
    return search.and(OPTIONS.get(random.nextInt(OPTIONS.size())).toArray(String[]::new));
  }

  Search and(String... pairs) {
    return new Search(rows, params.and(pairs));
  }

  Reply send(Core core) throws IOException, InterruptedException {
    return core.search("select", params);
  }

  JsonNode checkedAnswer(Core core) throws IOException, InterruptedException {
    return Answers.check(send(core), rows);
  }
}
