package org.senserank.cli.graph;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.senserank.cli.output.Output;
import org.senserank.ranks.RankStore;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "lookup",
    description = "Prints each URL and its rank. An unknown one gets the store's lowest rank.")
final class LookupCommand implements Callable<Integer> {
  /** The rank is a float, as in the store, so that it prints without false digits. */
  record Answer(String url, float pagerank, boolean known) {}

  @Parameters(index = "0", paramLabel = "STORE", description = "A rank store.")
  private Path file;

  @Parameters(index = "1..*", arity = "1..*", paramLabel = "URL", description = "URLs or hosts.")
  private List<String> urls;

  @Mixin private Output output;

  @Override
  public Integer call() throws IOException {
    RankStore store = RankStore.open(file);
    List<Answer> answers =
        urls.stream()
            .map(url -> new Answer(url, (float) store.rankOrLowest(url), store.rankOf(url) > 0))
            .toList();
    if (output.isJson()) {
      output.printJson(answers);
      return 0;
    }
    for (Answer answer : answers) {
      output.line(answer.url(), Float.toString(answer.pagerank()));
      if (!answer.known()) {
        output.note("No " + store.level() + " in the store for " + answer.url() + ": lowest rank.");
      }
    }
    return 0;
  }
}
