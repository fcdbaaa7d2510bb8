package org.senserank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What every algorithm promises, on any input. */
class AlgorithmContractTest {
  private static final List<String> WORDS =
      List.of(
          "jaguar",
          "Car",
          "cars",
          "engine",
          "cat",
          "jungle",
          "the",
          "of",
          "und",
          "2012",
          "x",
          "<b>",
          "</p>",
          "<a href='",
          "&amp;",
          "&#x",
          ".",
          "-",
          "|",
          "\n",
          "🐆",
          "\ud800",
          "美洲豹",
          "ジャガー",
          "ягуар",
          "İstanbul",
          "a\u0308",
          "it's",
          "w".repeat(300));
  private static final List<String> URLS =
      List.of(
          "http://a.example/cat", "https://b.example/%", "c.example", "", "://", "http://[", "/");
  private static final double[] RANKS = {
    0, -1, Double.NaN, Double.POSITIVE_INFINITY, 1e-300, 1e-6, 0.5, 7, Double.MAX_VALUE
  };
  private static final float[] COMPONENTS = {0, 0, 1, -1, 0.5f, 1e-38f, 3e38f, Float.NaN};

  private static List<SearchResult> messy(Random random, int size) {
    List<SearchResult> results = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      String[] texts = new String[random.nextInt(3)];
      for (int text = 0; text < texts.length; text++) {
        texts[text] =
            String.join(
                " ",
                random.ints(random.nextInt(12), 0, WORDS.size()).mapToObj(WORDS::get).toList());
      }
      float[] vector = {COMPONENTS[random.nextInt(8)], COMPONENTS[random.nextInt(8)], 0};
      results.add(
          SearchResult.of("id" + i, texts)
              .withUrl(random.nextBoolean() ? null : URLS.get(random.nextInt(URLS.size())))
              .withRank(RANKS[random.nextInt(RANKS.length)])
              .withLinks(URLS.subList(0, random.nextInt(4)))
              .withVector(random.nextBoolean() ? null : vector));
    }
    return results;
  }

  private static Options anyOptions(Random random) {
    Options.Builder options =
        Options.builder()
            .query("jaguar")
            .explain(true)
            .view(random.nextBoolean() ? View.BROWSE : View.SENSES)
            .levels(1 + random.nextInt(2))
            .maxLabels(1 + random.nextInt(3))
            .clusters(random.nextBoolean() ? Options.AUTOMATIC : 1 + random.nextInt(8));
    for (Signal signal : Signal.values()) {
      options.weight(signal, new double[] {0, 1e-300, 1, 1, 1000}[random.nextInt(5)]);
    }
    return options.build();
  }

  @Property(tries = 600, seed = "1")
  void everyResultIsPlacedAndNoNumberIsNaN(
      @ForAll Algorithm algorithm, @ForAll long seed, @ForAll @IntRange(max = 300) int size) {
    Random random = new Random(seed);
    Options options = anyOptions(random);
    Clustering clustering = algorithm.cluster(messy(random, size), options);

    List<Integer> all = IntStream.range(0, size).boxed().toList();
    Stream<Integer> clustered =
        clustering.clusters().stream().flatMap(each -> each.members().stream());
    if (algorithm == Algorithm.SENSE_RANK && options.view() == View.BROWSE) {
      clustered = clustered.distinct();
      assertThat(clustering.clusters())
          .hasSizeLessThanOrEqualTo(10)
          .allMatch(entry -> entry.labels().size() == 1 && entry.members().size() < 0.9 * size);
    }
    assertThat(Stream.concat(clustered, clustering.otherTopics().stream()).sorted()).isEqualTo(all);
    assertThat(clustering.diversifiedOrder().stream().sorted()).isEqualTo(all);
    assertThat(clustering.clusters().stream().map(each -> each.label().toLowerCase(Locale.ROOT)))
        .doesNotHaveDuplicates();
    assertThat(clustering.clusters())
        .hasSizeLessThanOrEqualTo(
            options.clusters() == 0 ? Options.MAX_CLUSTERS : options.clusters());
    for (Cluster cluster : clustering.clusters()) {
      assertThat(cluster.score()).isFinite();
      assertThat(cluster.members()).isSorted().isNotEmpty();
      assertThat(cluster.subclusters())
          .allMatch(sub -> cluster.members().containsAll(sub.members()));
    }
    assertThat(clustering.explanation().strengths()).allMatch(each -> each >= 0 && each <= 1);
    for (Explanation.Evidence evidence : clustering.explanation().clusters()) {
      assertThat(evidence.signalShares().values()).allMatch(share -> share >= 0 && share <= 1);
      assertThat(evidence.terms()).allMatch(term -> term.weight() >= 0 && term.weight() <= 1);
    }
  }

  @Property(tries = 200, seed = "2")
  void theOrderOfTheInputChangesNothing(
      @ForAll Algorithm algorithm, @ForAll long seed, @ForAll @IntRange(max = 300) int size) {
    Random random = new Random(seed);
    Options options = anyOptions(random);
    List<SearchResult> results = messy(random, size);
    List<SearchResult> shuffled = new ArrayList<>(results);
    Collections.shuffle(shuffled, random);

    List<Cluster> first = algorithm.cluster(results, options).clusters();
    List<Cluster> second = algorithm.cluster(shuffled, options).clusters();
    assertThat(Samples.partition(shuffled, second)).isEqualTo(Samples.partition(results, first));
    assertThat(second.stream().map(Cluster::labels).toList())
        .isEqualTo(first.stream().map(Cluster::labels).toList());
  }

  @ParameterizedTest
  @EnumSource
  void concurrentCallsAgreeWithALoneOne(Algorithm algorithm) {
    List<SearchResult> results = messy(new Random(3), 80);
    Clustering alone = algorithm.cluster(results, Samples.JAGUAR);
    assertThat(
            IntStream.range(0, 32)
                .parallel()
                .mapToObj(i -> algorithm.cluster(results, Samples.JAGUAR))
                .toList())
        .containsOnly(alone);
  }

  @ParameterizedTest
  @EnumSource
  void theCheckpointStopsTheWorkMidway(Algorithm algorithm) {
    AtomicInteger calls = new AtomicInteger();
    Runnable stopAtThird =
        () -> {
          if (calls.incrementAndGet() == 3) {
            throw new CancellationException();
          }
        };
    Options options = Options.builder().checkpoint(stopAtThird).build();
    assertThatThrownBy(() -> algorithm.cluster(Samples.generated(1, 500), options))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void tooManyResultsAreRefused() {
    List<SearchResult> results =
        Collections.nCopies(Algorithm.MAX_RESULTS + 1, SearchResult.of("id"));
    assertThatThrownBy(() -> Algorithm.SENSE_RANK.cluster(results, Samples.JAGUAR))
        .hasMessageContaining("At most 100000");
  }
}
