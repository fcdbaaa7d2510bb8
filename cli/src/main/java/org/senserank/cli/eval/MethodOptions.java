package org.senserank.cli.eval;

import java.util.ArrayList;
import java.util.List;
import org.senserank.Algorithm;
import org.senserank.View;
import org.senserank.evaluation.Experiment;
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
          "SenseRank, STC and Lingo by default, and TextSC-5 on several data sets. Also SenseRank-browse, TermTopics, k-means, PRSC, PRSim, TextSC, LDA,"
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

  /** What is quick enough to run unasked, with or without the content baseline. */
  static List<Method> defaults(boolean withBaseline) {
    List<String> names =
        withBaseline
            ? List.of("SenseRank", "STC", "Lingo", "TextSC-5")
            : List.of("SenseRank", "STC", "Lingo");
    return names.stream().map(Methods::named).toList();
  }

  /** Where SenseRank stands for the senses view, the default view follows it. */
  static List<Method> withDefaultView(List<Method> methods, Experiment experiment) {
    List<Method> rows = new ArrayList<>(methods);
    int senseRank = rows.indexOf(Methods.named(Algorithm.SENSE_RANK.key()));
    if (senseRank >= 0
        && !rows.contains(Methods.BROWSE)
        && !experiment.isTagged()
        && experiment.options().view() == View.BROWSE) {
      rows.add(senseRank + 1, Methods.BROWSE);
    }
    return rows;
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
