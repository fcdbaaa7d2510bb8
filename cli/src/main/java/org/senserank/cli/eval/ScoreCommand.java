package org.senserank.cli.eval;

import java.nio.file.Path;
import java.util.List;
import org.senserank.cli.output.Output;
import org.senserank.evaluation.data.DataSet;
import org.senserank.evaluation.data.Listing;
import org.senserank.evaluation.data.RunFile;
import org.senserank.evaluation.data.TaggedCollection;
import org.senserank.evaluation.data.Topic;
import org.senserank.evaluation.data.TopicSelection;
import org.senserank.evaluation.metrics.Scores;
import org.senserank.input.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code score} command. */
@Command(name = "score", description = "Scores a run file against a data set's gold senses.")
public final class ScoreCommand implements Runnable {
  @Parameters(index = "0", paramLabel = "DATASET", description = DataSetsOptions.FOLDER + ".")
  private Path folder;

  @Parameters(
      index = "1",
      paramLabel = "RUN",
      description = "Rows of a cluster id and a result id, as in STRel.txt; - for standard input.")
  private Path file;

  @Option(names = "--topics", paramLabel = "WHICH", description = DataSetsOptions.TOPICS)
  private String choice = "all";

  @Mixin private Output output;

  @Override
  public void run() {
    if (TaggedCollection.isOne(folder)) {
      throw new InputException(
          folder, "the tag score needs labels, which a run file lacks; use eval");
    }
    DataSet data = DataSet.read(folder);
    List<Topic> topics = TopicSelection.select(data, choice, output::note);
    RunFile run = RunFile.read(file, data, output::note);
    List<String> absent =
        topics.stream()
            .filter(topic -> run.grouping(topic).shown().isEmpty())
            .map(Topic::id)
            .toList();
    if (!absent.isEmpty()) {
      output.note(
          "Topics that the run lacks score as one cluster, unless --topics leaves them out: "
              + Listing.of(absent));
    }
    ScoreTable scores = new ScoreTable();
    scores.addRow(
        String.valueOf(file.getFileName()),
        Scores.mean(topics.stream().map(topic -> Scores.of(topic, run.grouping(topic))).toList()));
    output.print(scores.json().get(0), scores.table());
  }
}
