package org.senserank.cli.eval;

import java.util.ArrayList;
import java.util.List;
import org.senserank.evaluation.methods.Method;
import org.senserank.evaluation.methods.Methods;
import org.senserank.evaluation.methods.SolrServer;
import picocli.CommandLine.Option;

/** Which methods to compare. */
final class MethodOptions {
  @Option(
      names = "--method",
      paramLabel = "M",
      split = ",",
      description =
          "SenseRank, STC and Lingo by default, and TextSC-5 on several data sets. Also TermTopics, k-means, PRSC, PRSim, TextSC, LDA,"
              + " RandomUniform, RandomEqual, SameDomain, AllInOne and Singletons. A suffix sets"
              + " the number of clusters, as in PRSC-5.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--solr",
      paramLabel = "URL",
      description =
          "Score a running Solr that holds the results: a collection or a request handler, with"
              + " any parameters. Repeat it to compare configurations.")
  private List<String> servers = new ArrayList<>();

  @Option(
      names = "--solr-id",
      paramLabel = "FIELD",
      description = "That Solr's unique key. Default: ${DEFAULT-VALUE}.")
  private String idField = "id";

  /** What is quick enough to run unasked. Several data sets also get the content baseline. */
  static List<Method> defaults(int dataSets) {
    List<String> names =
        dataSets == 1
            ? List.of("SenseRank", "STC", "Lingo")
            : List.of("SenseRank", "STC", "Lingo", "TextSC-5");
    return names.stream().map(Methods::named).toList();
  }

  boolean hasServers() {
    return !servers.isEmpty();
  }

  /** The methods that were asked for, servers first; empty if none was. */
  List<Method> chosen() {
    List<Method> methods = new ArrayList<>();
    for (String url : servers) {
      String name = servers.size() == 1 ? "Solr" : "Solr " + (methods.size() + 1);
      methods.add(SolrServer.method(name, url, idField));
    }
    names.forEach(name -> methods.add(Methods.named(name)));
    return methods;
  }
}
