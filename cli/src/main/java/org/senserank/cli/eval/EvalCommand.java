package org.senserank.cli.eval;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.senserank.Options;
import org.senserank.SearchResult;
import org.senserank.cli.output.Output;
import org.senserank.cli.output.Progress;
import org.senserank.cli.settings.SettingOptions;
import org.senserank.evaluation.Experiment;
import org.senserank.evaluation.Outcome;
import org.senserank.evaluation.data.CollectionStatistics;
import org.senserank.evaluation.data.DataSet;
import org.senserank.evaluation.data.Topic;
import org.senserank.evaluation.methods.Method;
import org.senserank.evaluation.methods.Methods;
import org.senserank.evaluation.metrics.LabelAccuracy;
import org.senserank.evaluation.report.Report;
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
  private static final int FIRST_PAGE = 10;
  private static final int MAX_SEEDS = 100;

  @Mixin private DataSetOptions dataSet;
  @Mixin private MethodOptions methods;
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

  @Option(
      names = "--report",
      paramLabel = "DIR",
      description =
          "Write report.html there, with CSV and JSON. It compares every method, unless you name"
              + " some.")
  private @Nullable Path reportFolder;

  @Option(
      names = "--baseline",
      paramLabel = "M",
      description = "The method that the report tests the others against. Default: STC.")
  private @Nullable String baseline;

  @Mixin private Output output;

  @Override
  public Integer call() throws IOException {
    checkFlags();
    List<Method> chosen = methods.chosen();
    Options.Builder options = settings.toBuilder();
    DataSet data = dataSet.read();
    List<Topic> topics = dataSet.select(data, output);
    UnaryOperator<SearchResult> facts = evidence.read(data, options);
    options.statistics(CollectionStatistics.of(data));
    Experiment experiment = new Experiment(topics, options.build(), facts, seeds);
    evidence.gaps(experiment).forEach(output::note);
    chosen.forEach(experiment::requireSupport);
    if (runsFolder != null) {
      Files.createDirectories(runsFolder);
    }
    List<Outcome> outcomes =
        reportFolder == null
            ? run(experiment, chosen.isEmpty() ? MethodOptions.defaults() : chosen)
            : report(experiment, chosen, data.name(), reportFolder);
    if (runsFolder != null) {
      for (Outcome outcome : outcomes) {
        outcome.writeRun(runsFolder.resolve(outcome.name().replace(' ', '-') + ".txt"));
      }
    }
    print(outcomes);
    return 0;
  }

  private void checkFlags() {
    if (seeds < 1 || seeds > MAX_SEEDS) {
      throw new InputException("--seeds must be from 1 to " + MAX_SEEDS);
    }
    if (baseline != null && reportFolder == null) {
      throw new InputException("--baseline needs --report, which holds the tests");
    }
  }

  private List<Outcome> run(Experiment experiment, List<Method> compared) {
    long steps = (long) compared.size() * experiment.topics().size();
    try (Progress progress = output.progress("Clustering", steps)) {
      return compared.stream().map(method -> experiment.run(method, progress::step)).toList();
    }
  }

  private List<Outcome> report(Experiment experiment, List<Method> chosen, String name, Path folder)
      throws IOException {
    List<Method> compared = chosen.isEmpty() ? Report.everyMethod(experiment) : chosen;
    String baselineName = Objects.requireNonNullElse(baseline, "STC");
    Method against =
        compared.stream()
            .filter(method -> method.name().equalsIgnoreCase(baselineName))
            .findFirst()
            .orElseGet(() -> Methods.named(baselineName));
    experiment.requireSupport(against);
    Report report = new Report(experiment, compared, against);
    List<Outcome> outcomes;
    try (Progress progress = output.progress("Report", report.steps())) {
      outcomes = report.write(folder, name, evidence.gaps(experiment), progress::step);
    }
    output.note("Wrote " + folder.resolve(Report.PAGE));
    return outcomes;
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
