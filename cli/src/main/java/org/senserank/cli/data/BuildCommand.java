package org.senserank.cli.data;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;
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
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code data build} command. */
@Command(
    name = "build",
    description =
        "Makes a labelled set from a running Solr: each query's top hits, with the values of a"
            + " category field or a tag field.",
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

  @ArgGroup(multiplicity = "1")
  private Labels labels;

  static final class Labels {
    @Option(
        names = "--label-field",
        paramLabel = "F",
        description = "The field whose values are the right groups, such as a genre or a section.")
    private @Nullable String category;

    @Option(
        names = "--tag-field",
        paramLabel = "F",
        description =
            "The field of a document's tags, which may be many. Makes a tagged collection.")
    private @Nullable String tags;

    String field() {
      return category != null ? category : Objects.requireNonNull(tags);
    }
  }

  @Option(
      names = "--out",
      required = true,
      paramLabel = "PATH",
      description = "A new or empty folder; with --tag-field, a new file NAME.jsonl.gz.")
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

  @Option(
      names = "--sample",
      paramLabel = "N",
      description =
          "With --tag-field: the most documents to keep besides the hits, for word counts."
              + " Default: ${DEFAULT-VALUE}.")
  private int sampleSize = 100_000;

  @Mixin private Output output;

  /**
   * What one query gave.
   *
   * @param labelled the hits that have a label
   * @param groups the distinct labels that are scored
   * @param canBeScored whether some label has two hits or more, but not all. If none has, every
   *     clustering scores the same
   */
  record Yield(String query, int hits, int labelled, int groups, @JsonIgnore boolean canBeScored) {
    static Yield of(String query, List<List<String>> labelsByHit) {
      int labelled = (int) labelsByHit.stream().filter(each -> !each.isEmpty()).count();
      Multiset<String> sizes = HashMultiset.create();
      labelsByHit.forEach(sizes::addAll);
      return new Yield(
          query,
          labelsByHit.size(),
          labelled,
          sizes.elementSet().size(),
          sizes.entrySet().stream()
              .anyMatch(each -> each.getCount() > 1 && each.getCount() < labelled));
    }
  }

  record Built(String folder, StoredFields fields, List<Yield> topics, List<Yield> leftOut) {}

  @Override
  public Integer call() throws IOException {
    if (rows < 3 || rows > MOST_ROWS) {
      throw new InputException("--rows must be from 3 to " + MOST_ROWS);
    }
    if (sampleSize < 0) {
      throw new InputException("--sample must be 0 or more");
    }
    if (labels.tags != null && linksField != null) {
      throw new InputException("--links-field cannot go with --tag-field");
    }
    List<String> queries = QueriesFile.read(queriesFile);
    try (SetWriter writer =
        labels.tags == null ? new DataSetWriter(out) : new TaggedWriter(out, sampleSize, output)) {
      HitSource source = source();
      output.note(source.fields().describe());
      Built built = collect(queries, source, writer);
      writer.finish(source).forEach(output::note);
      print(built);
    }
    return 0;
  }

  private HitSource source() {
    String labelField = labels.field();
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
    return new HitSource(handler, survey, fields, labelField, linksField, rows);
  }

  private Built collect(List<String> queries, HitSource source, SetWriter writer) {
    StoredFields fields = source.fields();
    Function<LabelledHit, String> content =
        fields.text().isEmpty() ? LabelledHit::title : LabelledHit::text;
    boolean hasText = false;
    List<Yield> topics = new ArrayList<>();
    List<Yield> leftOut = new ArrayList<>();
    try (Progress progress = output.progress("Searching", queries.size())) {
      for (String query : queries) {
        List<LabelledHit> hits = source.hitsOf(query);
        Yield found = Yield.of(query, hits.stream().map(writer::scoredLabels).toList());
        if (found.canBeScored()) {
          writer.add(query, hits);
          topics.add(found);
          hasText |= hits.stream().map(content).anyMatch(text -> !text.isBlank());
        } else {
          leftOut.add(found);
        }
        progress.step();
      }
    }
    if (topics.isEmpty()) {
      throw source.handler().error(whyEmpty(leftOut));
    }
    if (!hasText) {
      throw source
          .handler()
          .error(
              "no hit has text in "
                  + Listing.of(fields.text().isEmpty() ? fields.prose() : fields.text())
                  + "; name a stored field with --text-field");
    }
    return new Built(out.toString(), fields, topics, leftOut);
  }

  private String whyEmpty(List<Yield> yields) {
    if (yields.stream().allMatch(each -> each.hits() == 0)) {
      return "no query has hits. If the handler searches other fields, end the URL with"
          + " ?defType=edismax&qf=FIELD+FIELD";
    }
    if (yields.stream().allMatch(each -> each.labelled() == 0)) {
      return "no hit has a value in " + labels.field() + "; it must be stored or have doc values";
    }
    return labels.field() + " groups no query's hits: they all share one value, or no two do";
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
        "hits that " + labels.field() + " does not divide into groups",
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
