package org.senserank.cli.data;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.senserank.cli.output.Output;
import org.senserank.cli.output.Progress;
import org.senserank.cli.output.Table;
import org.senserank.cli.remote.QueriesFile;
import org.senserank.cli.remote.SolrOptions;
import org.senserank.cli.remote.StoredFields;
import org.senserank.cli.remote.Survey;
import org.senserank.evaluation.data.Listing;
import org.senserank.evaluation.methods.SolrHandler;
import org.senserank.input.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code data build} command. */
@Command(
    name = "build",
    description =
        "Makes a labelled set from a running Solr: each query's top hits, labelled by a category"
            + " field.",
    sortOptions = false)
final class BuildCommand implements Callable<Integer> {
  /** The most that the plugin clusters. */
  private static final int MOST_ROWS = 10_000;

  @Mixin private SolrOptions solr;

  @Option(
      names = "--queries",
      required = true,
      paramLabel = "FILE",
      description = "Queries, one a line, or a table with a column named query.")
  private Path queriesFile;

  @Option(
      names = "--label-field",
      required = true,
      paramLabel = "F",
      description = "The field whose values are the right groups, such as a genre or a section.")
  private String labelField;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "A new or empty folder for the set.")
  private Path out;

  @Option(
      names = "--links-field",
      paramLabel = "F",
      description = "Also write this field's links as links.tsv, for --links in eval and tune.")
  private @Nullable String linksField;

  @Option(
      names = "--rows",
      paramLabel = "N",
      description = "Hits for each query. Default: ${DEFAULT-VALUE}.")
  private int rows = 100;

  @Mixin private Output output;

  /**
   * What one query gave.
   *
   * @param groups the distinct first labels, which are what is scored
   */
  record Yield(String query, int hits, int labelled, int groups) {
    static Yield of(String query, List<LabelledHit> hits) {
      List<String> labels = hits.stream().flatMap(hit -> hit.labels().stream().limit(1)).toList();
      return new Yield(query, hits.size(), labels.size(), Set.copyOf(labels).size());
    }

    /** With one group, or no two hits in the same, every clustering has an ARI of 0. */
    boolean canBeScored() {
      return groups > 1 && groups < labelled;
    }
  }

  record Built(String folder, StoredFields fields, List<Yield> topics, List<Yield> leftOut) {}

  @Override
  public Integer call() throws IOException {
    if (rows < 3 || rows > MOST_ROWS) {
      throw new InputException("--rows must be from 3 to " + MOST_ROWS);
    }
    List<String> queries = QueriesFile.read(queriesFile);
    try (DataSetWriter writer = new DataSetWriter(out)) {
      HitSource source = source();
      output.note(source.fields().describe());
      Built built = collect(queries, source, writer);
      if (built.topics().isEmpty()) {
        throw source.handler().error(whyEmpty(built.leftOut()));
      }
      writer.finish();
      if (linksField != null && !writer.hasLinks()) {
        output.note("No hit has links in " + linksField + ", so there is no links.tsv.");
      }
      print(built);
    }
    return 0;
  }

  private HitSource source() {
    SolrHandler handler = solr.handler();
    Survey survey = Survey.of(handler);
    StoredFields fields = solr.fields(handler, survey, Set.of(labelField));
    survey.require(handler, labelField);
    if (linksField != null) {
      survey.require(handler, linksField);
    }
    if (fields.prose().contains(labelField)) {
      throw new InputException(labelField + " cannot be both the label and the text to cluster");
    }
    return new HitSource(handler, fields, labelField, linksField, rows);
  }

  private Built collect(List<String> queries, HitSource source, DataSetWriter writer) {
    List<Yield> topics = new ArrayList<>();
    List<Yield> leftOut = new ArrayList<>();
    try (Progress progress = output.progress("Searching", queries.size())) {
      for (String query : queries) {
        List<LabelledHit> hits = source.hitsOf(query);
        Yield found = Yield.of(query, hits);
        if (found.canBeScored()) {
          writer.add(query, hits);
          topics.add(found);
        } else {
          leftOut.add(found);
        }
        progress.step();
      }
    }
    return new Built(out.toString(), source.fields(), topics, leftOut);
  }

  private String whyEmpty(List<Yield> yields) {
    if (yields.stream().allMatch(each -> each.hits() == 0)) {
      return "no query has hits. If the handler searches other fields, end the URL with"
          + " ?defType=edismax&qf=FIELD+FIELD";
    }
    if (yields.stream().allMatch(each -> each.labelled() == 0)) {
      return "no hit has a value in " + labelField + "; it must be stored or have doc values";
    }
    return labelField + " groups no query's hits: they all share one value, or no two do";
  }

  private void print(Built built) {
    Table table = new Table("Topic", "Query", "Hits", "Labelled", "Groups");
    int topic = 0;
    for (Yield each : built.topics()) {
      table.row(++topic, each.query(), each.hits(), each.labelled(), each.groups());
    }
    output.print(built, table);
    noteLeftOut("no hits", built.leftOut().stream().filter(each -> each.hits() == 0).toList());
    noteLeftOut(
        "hits that " + labelField + " does not divide into groups",
        built.leftOut().stream().filter(each -> each.hits() > 0).toList());
    output.note("Wrote " + out + ". Score it with: senserank eval " + out);
  }

  private void noteLeftOut(String cause, List<Yield> yields) {
    if (!yields.isEmpty()) {
      output.note(
          "Left out, with "
              + cause
              + ": "
              + Listing.of(yields.stream().map(Yield::query).toList()));
    }
  }
}
