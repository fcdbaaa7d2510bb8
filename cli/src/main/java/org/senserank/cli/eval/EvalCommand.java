package org.senserank.cli.eval;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.senserank.cli.output.Output;
import org.senserank.cli.output.Progress;
import org.senserank.cli.settings.SettingOptions;
import org.senserank.evaluation.Experiment;
import org.senserank.evaluation.Figure;
import org.senserank.evaluation.LabelledSet;
import org.senserank.evaluation.Outcome;
import org.senserank.evaluation.methods.Method;
import org.senserank.evaluation.methods.Methods;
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
  private static final int MAX_SEEDS = 100;

  @Mixin private DataSetsOptions dataSets;
  @Mixin private MethodOptions methods;
  @Mixin private SettingOptions settings;

  @Option(
      names = "--seeds",
      paramLabel = "N",
      description = "Seeds that a random method is averaged over. Default: ${DEFAULT-VALUE}.")
  private int seeds = Experiment.DEFAULT_SEEDS;

  @Mixin private FigureOptions figures;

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
    List<LabelledSet> sets = dataSets.load(settings.toBuilder().build(), seeds, output);
    if (sets.size() > 1 && methods.hasServers()) {
      throw new InputException("--solr takes one data set, since the ids of several collide");
    }
    if (sets.size() > 1 && reportFolder != null) {
      throw new InputException("--report takes one data set");
    }
    if (sets.size() == 1) {
      chosen.forEach(sets.get(0).experiment()::requireSupport);
    }
    List<Method> compared = chosen.isEmpty() ? MethodOptions.defaults(sets.size()) : chosen;
    SetsTable table = new SetsTable(compared.stream().map(Method::name).toList());
    for (LabelledSet set : sets) {
      List<Outcome> outcomes =
          reportFolder == null ? run(set, compared) : report(set, chosen, reportFolder);
      if (runsFolder != null) {
        writeRuns(
            outcomes, sets.size() == 1 ? runsFolder : runsFolder.resolve(fileName(set.name())));
      }
      ScoreTable scores = new ScoreTable();
      for (Outcome outcome : outcomes) {
        List<Figure> more = figures.of(set.experiment(), outcome);
        scores.addRow(outcome.name(), outcome.mean(), more);
        table.add(set, outcome, more);
      }
      if (sets.size() == 1) {
        output.print(scores.json(), scores.table());
      }
    }
    if (sets.size() > 1) {
      table.print(output);
    }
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

  private List<Outcome> run(LabelledSet set, List<Method> compared) {
    Experiment experiment = set.experiment();
    for (Method method : compared) {
      experiment.obstacle(method).ifPresent(why -> output.note(set.name() + ": " + why));
    }
    List<Method> able = compared.stream().filter(experiment::supports).toList();
    long steps = (long) able.size() * experiment.topics().size();
    try (Progress progress = output.progress("Clustering " + set.name(), steps)) {
      return able.stream().map(method -> experiment.run(method, progress::step)).toList();
    }
  }

  private List<Outcome> report(LabelledSet set, List<Method> chosen, Path folder)
      throws IOException {
    Experiment experiment = set.experiment();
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
      outcomes = report.write(folder, set.name(), set.gaps(), progress::step);
    }
    output.note("Wrote " + folder.resolve(Report.PAGE));
    return outcomes;
  }

  private static void writeRuns(List<Outcome> outcomes, Path folder) throws IOException {
    Files.createDirectories(folder);
    for (Outcome outcome : outcomes) {
      outcome.writeRun(folder.resolve(fileName(outcome.name()) + ".txt"));
    }
  }

  private static String fileName(String name) {
    return name.replaceAll("[^\\p{L}\\p{N}_]+", "-");
  }
}
