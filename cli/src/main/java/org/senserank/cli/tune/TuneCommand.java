package org.senserank.cli.tune;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.senserank.Options;
import org.senserank.cli.eval.DataSetsOptions;
import org.senserank.cli.output.Output;
import org.senserank.cli.output.Progress;
import org.senserank.cli.settings.SettingOptions;
import org.senserank.evaluation.LabelledSet;
import org.senserank.evaluation.tuning.Tuning;
import org.senserank.input.InputException;
import org.senserank.input.OutputFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code senserank tune}. */
@Command(
    name = "tune",
    description = "Fit the model to sense-labelled data sets and tagged collections.")
public final class TuneCommand implements Callable<Integer> {
  @Mixin private DataSetsOptions dataSets;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "Where to write the model.")
  private Path out;

  @Option(
      names = "--from-scratch",
      description =
          "Start from no model, in place of the shipped one or --model. Takes a hundred topics or more.")
  private boolean fromScratch;

  @Option(
      names = "--labels-only",
      description =
          "Keep the grouping of the shipped model or --model, and fit new labels from scratch.")
  private boolean labelsOnly;

  @Option(
      names = "--no-cross-validation",
      description = "Skip the five further fits that test the model on topics left out.")
  private boolean skipCrossValidation;

  @Option(
      names = "--leave-sets-out",
      description = "Also score each data set by a model that was fitted to the others.")
  private boolean leaveSetsOut;

  @Mixin private SettingOptions settings;
  @Mixin private Output output;

  @Override
  public Integer call() throws IOException {
    if (labelsOnly && fromScratch) {
      throw new InputException(
          "--labels-only keeps a model's grouping, so it cannot go with --from-scratch");
    }
    OutputFile.checkWritable(out);
    Options options = settings.toBuilder().build();
    List<LabelledSet> sets = dataSets.load(options, 1, output);
    int topics = sets.stream().mapToInt(set -> set.experiment().topics().size()).sum();
    if (topics < 2 && !skipCrossValidation) {
      throw new InputException(
          "tune needs two labelled topics or more: it tests on those that it leaves out");
    }
    if (leaveSetsOut && sets.size() < 2) {
      throw new InputException("--leave-sets-out needs two data sets or more");
    }
    long scoredSets = sets.stream().filter(set -> !set.experiment().topics().isEmpty()).count();
    long fits =
        1
            + (skipCrossValidation ? 0 : Math.min(topics, Tuning.FOLDS))
            + (leaveSetsOut ? scoredSets : 0);
    Gains gains;
    try (Progress progress = output.progress("Fitting models", fits)) {
      Tuning tuning =
          labelsOnly
              ? Tuning.ofLabels(sets, options.model(), output::note)
              : Tuning.of(sets, fromScratch ? null : options.model(), output::note);
      OutputFile.write(out, tuning.fit().toBytes());
      progress.step();
      gains =
          Gains.of(
              sets,
              tuning.scores(options.model()),
              skipCrossValidation ? null : tuning.crossValidateByTopic(progress::step),
              leaveSetsOut ? tuning.crossValidateBySet(progress::step) : null);
    }
    gains.print(output);
    output.note("Wrote " + out + "." + gains.verdict());
    return 0;
  }
}
