package org.senserank.cli.eval;

import java.nio.file.Path;
import java.util.List;
import org.senserank.cli.output.Output;
import org.senserank.evaluation.data.DataSet;
import org.senserank.evaluation.data.Topic;
import org.senserank.evaluation.data.TopicSelection;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Which labelled results to score. */
final class DataSetOptions {
  @Parameters(
      index = "0",
      paramLabel = "DATASET",
      description = "A folder with topics.txt, subTopics.txt, results.txt and STRel.txt.")
  private Path folder;

  @Option(
      names = "--topics",
      paramLabel = "WHICH",
      description = "all (default), odd, even, or ids and ranges, as in 3,10-20.")
  private String choice = "all";

  DataSet read() {
    return DataSet.read(folder);
  }

  List<Topic> select(DataSet data, Output output) {
    return TopicSelection.select(data, choice, output::note);
  }
}
