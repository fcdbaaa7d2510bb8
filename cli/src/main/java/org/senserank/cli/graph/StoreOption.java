package org.senserank.cli.graph;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.senserank.graph.Ranking;
import org.senserank.input.InputException;
import org.senserank.input.OutputFile;
import picocli.CommandLine.Option;

/** The store that a command writes, as a picocli mixin. */
final class StoreOption {
  @Option(
      names = "--out",
      required = true,
      paramLabel = "STORE",
      description = "The rank store to write. An old one stays whole until the new one is.")
  private Path file;

  /** Fails now, and not after an hour's work, if the store could not be written. */
  void prepare(List<Path> inputs) throws IOException {
    if (Files.exists(file)) {
      if (!Files.isRegularFile(file)) {
        throw new InputException(file, "--out must name an ordinary file");
      }
      for (Path input : inputs) {
        if (Files.exists(input) && Files.isSameFile(input, file)) {
          throw new InputException(file, "is an input too; give --out another name");
        }
      }
    }
    OutputFile.checkWritable(file);
  }

  void write(Ranking ranking, String source) {
    ranking.write(file, source);
  }

  String name() {
    return file.toString();
  }
}
