package org.senserank.cli.data;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.senserank.cli.output.Output;
import org.senserank.cli.output.Table;
import org.senserank.evaluation.fetch.Download;
import org.senserank.evaluation.fetch.PublicDataSet;
import org.senserank.input.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code data fetch} command. */
@Command(
    name = "fetch",
    description = "Shows a data set's licence, downloads it and checks its checksums.")
final class FetchCommand implements Callable<Integer> {
  record Fetched(String name, String folder, String terms, List<String> downloaded) {}

  @Parameters(paramLabel = "NAME", description = "The data set: semeval2013.")
  private String name;

  @Option(names = "--out", paramLabel = "DIR", description = "Where to put it. Default: data/NAME.")
  private @Nullable Path out;

  @Option(
      names = "--from",
      paramLabel = "URL",
      description = "A mirror's folder of the same files.")
  private @Nullable URI mirror;

  @Mixin private Output output;

  @Override
  public Integer call() throws IOException {
    List<String> names = PublicDataSet.ALL.stream().map(PublicDataSet::name).toList();
    PublicDataSet data =
        PublicDataSet.ALL.stream()
            .filter(each -> each.name().equalsIgnoreCase(name))
            .findFirst()
            .orElseThrow(
                () ->
                    new InputException(
                        "unknown data set " + name + "; choose " + String.join(", ", names)));
    output.note(data.terms());
    Path folder = out == null ? Path.of("data", data.name()) : out;
    List<String> downloaded = Download.into(folder, mirror == null ? data : data.from(mirror));
    Table table = new Table("File", "Bytes", "State");
    for (PublicDataSet.PinnedFile file : data.files()) {
      String state = downloaded.contains(file.name()) ? "downloaded" : "already there";
      table.row(folder.resolve(file.name()), file.size(), state);
    }
    output.print(new Fetched(data.name(), folder.toString(), data.terms(), downloaded), table);
    return 0;
  }
}
