package org.senserank.cli.eval;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.senserank.Options;
import org.senserank.SearchResult;
import org.senserank.evaluation.Experiment;
import org.senserank.evaluation.data.DataSet;
import org.senserank.evaluation.data.LinksFile;
import org.senserank.evaluation.data.VectorsFile;
import org.senserank.graph.files.RankFiles;
import org.senserank.ranks.RankStore;
import picocli.CommandLine.Option;

/** The files that tell more of the results than their text does. */
final class EvidenceOptions {
  @Option(
      names = "--ranks",
      paramLabel = "FILE",
      description = "Link ranks: a rank store, or a table of domains and values.")
  private @Nullable Path ranksFile;

  @Option(
      names = "--links",
      paramLabel = "FILE",
      description = "Links between pages: rows of two URLs.")
  private @Nullable Path linksFile;

  @Option(
      names = "--vectors",
      paramLabel = "FILE",
      description = "Embeddings: rows of a result id, a tab, and numbers.")
  private @Nullable Path vectorsFile;

  /** Reads the files, and tells {@code options} the lowest rank and how common each link is. */
  UnaryOperator<SearchResult> read(DataSet data, Options.Builder options) throws IOException {
    Map<String, List<String>> links =
        linksFile == null ? Map.of() : LinksFile.read(linksFile, data);
    options.linkStatistics(LinksFile.statistics(links));
    Map<String, float[]> vectors =
        vectorsFile == null ? Map.of() : VectorsFile.read(vectorsFile, data);
    RankStore ranks = ranksFile == null ? null : RankFiles.open(ranksFile);
    if (ranks != null) {
      options.lowestRank(ranks.lowestRank());
    }
    return result ->
        result
            .withRank(ranks == null ? Double.NaN : ranks.rankOf(result.url()))
            .withLinks(links.getOrDefault(result.id(), List.of()))
            .withVector(vectors.get(result.id()));
  }

  /** For each file, a sentence on how many results it leaves out. */
  List<String> gaps(Experiment experiment) {
    List<String> gaps = new ArrayList<>();
    if (ranksFile != null) {
      gaps.add(gap(experiment.share(result -> !result.hasRank()), "an unknown rank", ranksFile));
    }
    if (linksFile != null) {
      gaps.add(gap(experiment.share(result -> result.links().isEmpty()), "no links", linksFile));
    }
    if (vectorsFile != null) {
      gaps.add(gap(experiment.share(result -> result.vector() == null), "no vector", vectorsFile));
    }
    return gaps;
  }

  private static String gap(double share, String lack, Path file) {
    return String.format(
        Locale.ROOT, "%.1f%% of the results have %s in %s.", 100 * share, lack, file.getFileName());
  }
}
