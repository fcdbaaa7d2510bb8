package org.senserank.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.senserank.Options;
import org.senserank.SearchResult;
import org.senserank.evaluation.data.DataSet;
import org.senserank.evaluation.data.RunFile;
import org.senserank.evaluation.methods.Methods;
import org.senserank.evaluation.metrics.Scores;
import org.senserank.graph.files.RankFiles;
import org.senserank.ranks.RankStore;
import org.senserank.web.Level;

/** SemEval-2013 Task 11 against figures that other code produced. */
class KnownAnswersTest {
  private static DataSet semEval;
  private static RankStore ranks;
  private static Experiment experiment;

  @BeforeAll
  static void read() throws IOException {
    semEval = DataSet.read(Fixtures.publicData("semeval2013"));
    ranks = RankFiles.open(Fixtures.publicData("ranks/estimated-domain-pagerank.tsv"));
    experiment =
        new Experiment(
            semEval.topics(),
            Options.builder().lowestRank(ranks.lowestRank()).build(),
            result -> result.withRank(ranks.rankOf(result.url())),
            1);
  }

  @ParameterizedTest
  @CsvSource({
    "semeval2013/STRel.txt,            1.0000, 1.0000, 0.9900, 1.0000, 7.7",
    "../reference/semeval-stc-run.txt, 0.7119, 0.6317, 0.2029, 0.2909, 9.6"
  })
  void runFiles(String name, double f1, double ri, double ari, double jaccard, double clusters) {
    Path file = Fixtures.publicData(name);
    assumeTrue(Files.exists(file), file + " is not there");
    RunFile run = RunFile.read(file, semEval, note -> {});
    Scores scores =
        Scores.mean(
            semEval.topics().stream().map(topic -> Scores.of(topic, run.grouping(topic))).toList());
    assertThat(measures(scores)).containsExactly(new double[] {f1, ri, ari, jaccard}, within(5e-5));
    assertThat(scores.clusters()).isCloseTo(clusters, within(0.051));
  }

  /** PRSC's figures are the paper's. */
  @ParameterizedTest
  @CsvSource({
    "AllInOne,   0.5442, 0.3990, 0.0000, 0.3990, 0.00005",
    "Singletons, 1.0000, 0.6010, 0.0000, 0.0000, 0.00005",
    "SameDomain, 0.8989, 0.6354, 0.0743, 0.0985, 0.00005",
    "PRSC-5,     0.5997, 0.5782, 0.0963, 0.2693, 0.03",
    "PRSC-10,    0.6367, 0.5688, 0.0816, 0.2406, 0.03"
  })
  void methods(String name, double f1, double ri, double ari, double jaccard, double tolerance) {
    assertThat(measures(experiment.run(Methods.named(name)).mean()))
        .containsExactly(new double[] {f1, ri, ari, jaccard}, within(tolerance));
  }

  /** The figures are for results in rank order, and move a little with how markup becomes text. */
  @ParameterizedTest
  @CsvSource({"STC, 0.7119, 0.6317, 0.2029, 0.2909", "Lingo, 0.7892, 0.6191, 0.1013, 0.1227"})
  void carrot2(String name, double f1, double ri, double ari, double jaccard) {
    Experiment inRankOrder =
        new Experiment(semEval.topics(), experiment.options(), KnownAnswersTest::withPaddedId, 1);
    assertThat(measures(inRankOrder.run(Methods.named(name)).mean()))
        .containsExactly(new double[] {f1, ri, ari, jaccard}, within(0.002));
  }

  private static SearchResult withPaddedId(SearchResult result) {
    String id = result.id().replaceFirst("\\.(\\d)$", ".0$1");
    return SearchResult.of(id, result.texts().toArray(String[]::new));
  }

  /** The paper's graph knew nearly every domain, so it had no large tie at the lowest rank. */
  @ParameterizedTest
  @CsvSource({
    "PRSim-5, 0.6089, 0.6048, 0.0794, 0.2098",
    "PRSim-10, 0.6456, 0.6237, 0.0818, 0.1593"
  })
  void prSimMeetsThePaperOnceUnknownDomainsDiffer(
      String name, double f1, double ri, double ari, double jaccard) {
    Experiment untied =
        new Experiment(semEval.topics(), experiment.options(), KnownAnswersTest::withOwnRank, 1);
    assertThat(measures(untied.run(Methods.named(name)).mean()))
        .containsExactly(new double[] {f1, ri, ari, jaccard}, within(0.01));
  }

  private static SearchResult withOwnRank(SearchResult result) {
    double rank = ranks.rankOf(result.url());
    SplittableRandom ofDomain =
        new SplittableRandom(String.valueOf(Level.DOMAIN.nameOf(result.url())).hashCode());
    return result.withRank(
        Double.isNaN(rank) ? ranks.lowestRank() * ofDomain.nextDouble(0.1, 1) : rank);
  }

  private static double[] measures(Scores scores) {
    return new double[] {scores.f1(), scores.ri(), scores.ari(), scores.jaccard()};
  }
}
