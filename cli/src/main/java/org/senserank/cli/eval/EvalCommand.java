package org.senserank.cli.eval;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.senserank.Options;
import org.senserank.SearchResult;
import org.senserank.cli.output.Output;
import org.senserank.cli.output.Progress;
import org.senserank.evaluation.Experiment;
import org.senserank.evaluation.Outcome;
import org.senserank.evaluation.data.CollectionStatistics;
import org.senserank.evaluation.data.DataSet;
import org.senserank.evaluation.methods.Method;
import org.senserank.evaluation.methods.Methods;
import org.senserank.evaluation.metrics.LabelAccuracy;
import org.senserank.input.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code eval} command. */
@Command(
    name = "eval",
    description = "Runs clustering methods on labelled results, and scores them.",
    sortOptions = false)
public final class EvalCommand implements Callable<Integer> {
  private static final List<String> DEFAULT_METHODS = List.of("SenseRank", "STC", "Lingo");
  private static final int FIRST_PAGE = 10;
  private static final int MAX_SEEDS = 100;

  @Mixin private DataSetOptions dataSet;

  @Option(
      names = "--method",
      paramLabel = "M",
      split = ",",
      description = {
        "SenseRank, STC and Lingo by default. Also TermTopics, k-means, PRSC, PRSim, TextSC, LDA,"
            + " RandomUniform, RandomEqual, SameDomain, AllInOne and Singletons. A suffix sets the"
            + " number of clusters, as in PRSC-5."
      })
  private List<String> methodNames = new ArrayList<>();

  @Mixin private SettingOptions settings;
  @Mixin private EvidenceOptions evidence;

  @Option(
      names = "--seeds",
      paramLabel = "N",
      description = "Seeds that a random method is averaged over. Default: ${DEFAULT-VALUE}.")
  private int seeds = Experiment.DEFAULT_SEEDS;

  @Option(
      names = "--labels",
      description = "Also print how often a label picks out its cluster's gold sense.")
  private boolean labels;

  @Option(
      names = "--diversity",
      description = "Also print subtopic recall at 10, beside that of the engine's own order.")
  private boolean diversity;

  @Option(
      names = "--runs",
      paramLabel = "DIR",
      description = "Write each method's clusters there as a run file.")
  private @Nullable Path runsFolder;

  @Mixin private Output output;

  @Override
  public Integer call() throws IOException {
    List<Method> methods =
        (methodNames.isEmpty() ? DEFAULT_METHODS : methodNames)
            .stream().map(Methods::named).toList();
    Experiment experiment = prepare();
    List<Outcome> outcomes;
    long steps = (long) methods.size() * experiment.topics().size();
    try (Progress progress = output.progress("Clustering", steps)) {
      outcomes = methods.stream().map(method -> experiment.run(method, progress::step)).toList();
    }
    if (runsFolder != null) {
      Files.createDirectories(runsFolder);
      for (Outcome outcome : outcomes) {
        outcome.writeRun(runsFolder.resolve(outcome.name().replace(' ', '-') + ".txt"));
      }
    }
    print(outcomes);
    return 0;
  }

  private Experiment prepare() throws IOException {
    if (seeds < 1 || seeds > MAX_SEEDS) {
      throw new InputException("--seeds must be from 1 to " + MAX_SEEDS);
    }
    Options.Builder options = settings.toBuilder();
    DataSet data = dataSet.read();
    UnaryOperator<SearchResult> facts = evidence.read(data, options);
    options.statistics(CollectionStatistics.of(data));
    Experiment experiment =
        new Experiment(dataSet.select(data, output), options.build(), facts, seeds);
    if (evidence.hasRanks()) {
      noteLack(experiment, "an unknown rank", result -> !result.hasRank());
    }
    if (evidence.hasLinks()) {
      noteLack(experiment, "no links", result -> result.links().isEmpty());
    }
    if (evidence.hasVectors()) {
      noteLack(experiment, "no vector", result -> result.vector() == null);
    }
    return experiment;
  }

  private void noteLack(Experiment experiment, String what, Predicate<SearchResult> lacks) {
    double percent = 100 * experiment.share(lacks);
    output.note(String.format(Locale.ROOT, "%.1f%% of the results have %s.", percent, what));
  }

  private void print(List<Outcome> outcomes) {
    ScoreTable table = new ScoreTable();
    for (Outcome outcome : outcomes) {
      table.addRow(outcome.name(), outcome.mean());
      if (labels) {
        table.add("labels", "Labels", outcome.labels(LabelAccuracy::perCluster));
        table.add("labelsByResult", "by result", outcome.labels(LabelAccuracy::perResult));
      }
      if (diversity) {
        table.add("recallAt10", "S-recall@10", outcome.coverage(top -> top.recallAt(FIRST_PAGE)));
        table.add(
            "engineRecallAt10",
            "engine's",
            outcome.engineCoverage(top -> top.recallAt(FIRST_PAGE)));
      }
    }
    output.print(table.json(), table.table());
  }
}
