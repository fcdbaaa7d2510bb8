package org.senserank.cli.tune;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.senserank.Options;
import org.senserank.SenseModel;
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
@Command(name = "tune", description = "Fit the grouping's model to labelled data sets.")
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
      names = "--leave-sets-out",
      description = "Also score each data set by a model that was fitted to the others.")
  private boolean leaveSetsOut;

  @Mixin private SettingOptions settings;
  @Mixin private Output output;

  @Override
  public Integer call() throws IOException {
    OutputFile.checkWritable(out);
    Options options = settings.toBuilder().build();
    List<LabelledSet> sets = dataSets.load(options, 1, output);
    int topics = sets.stream().mapToInt(set -> set.experiment().topics().size()).sum();
    if (topics < 2) {
      throw new InputException(
          "tune needs two labelled topics or more: it tests on those that it leaves out");
    }
    if (leaveSetsOut && sets.size() < 2) {
      throw new InputException("--leave-sets-out needs two data sets or more");
    }
    int fits = 1 + Math.min(topics, Tuning.FOLDS) + (leaveSetsOut ? sets.size() : 0);
    SenseModel model;
    Gains gains;
    try (Progress progress = output.progress("Fitting models", fits)) {
      Tuning tuning = Tuning.of(sets, fromScratch ? null : options.model());
      model = tuning.fit();
      progress.step();
      gains =
          Gains.of(
              sets,
              tuning.scores(options.model()),
              tuning.crossValidateByTopic(progress::step),
              leaveSetsOut ? tuning.crossValidateBySet(progress::step) : null);
    }
    OutputFile.write(out, model.toBytes());
    output.print(gains, gains.table());
    output.note("Wrote " + out + ". " + gains.verdict());
    return 0;
  }
}
