package org.senserank.benchmarks.library;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.senserank.benchmarks.report.Figures;
import org.senserank.internal.analysis.Corpus;
import org.senserank.internal.analysis.TextAnalyzer;

/**
 * Contenders take turns on one input, in one JVM as they would in one server, so that a change in
 * the machine's speed hits all alike.
 */
final class Race {
  private static final int WARM_ROUNDS = 2;
  private static final int ROUNDS = 7;

  /** Several times what the stem cache holds. */
  private static final int FLUSHING_WORDS = 600_000;

  /** Of one call. */
  record Cost(double millis, double megabytes) {}

  private final Map<Contender, List<Cost>> passes = new EnumMap<>(Contender.class);

  Race(Input input, Contender... contenders) throws RunnerException {
    for (int round = -WARM_ROUNDS; round < ROUNDS; round++) {
      if (input == Input.FIRST_SIGHT) {
        flushStemCache();
      }
      for (Contender contender : contenders) {
        Cost cost = pass(input, contender, input.listCount);
        if (round >= 0) {
          passes.computeIfAbsent(contender, unused -> new ArrayList<>()).add(cost);
        }
      }
    }
  }

  /** The median of the contender's passes. */
  Cost cost(Contender contender) {
    List<Cost> costs = Objects.requireNonNull(passes.get(contender));
    return new Cost(
        Figures.median(costs.stream().mapToDouble(Cost::millis).toArray()),
        Figures.median(costs.stream().mapToDouble(Cost::megabytes).toArray()));
  }

  /** Gives the JIT compiler time to finish with the contender. */
  static void warmUp(Contender contender, int seconds, Input... inputs) throws RunnerException {
    for (Input input : inputs) {
      input.lists();
    }
    long end = System.nanoTime() + seconds * 1_000_000_000L;
    for (int turn = 0; System.nanoTime() < end; turn++) {
      Input input = inputs[turn % inputs.length];
      pass(input, contender, input.listCount);
    }
  }

  static Cost pass(Input input, Contender contender, int lists) throws RunnerException {
    input.lists();
    RunResult result =
        new Runner(
                new OptionsBuilder()
                    .include(ClusteringBenchmark.class.getName())
                    .param("input", input.name())
                    .param("contender", contender.name())
                    .param("lists", Integer.toString(lists))
                    .forks(0)
                    .addProfiler(GCProfiler.class)
                    .shouldFailOnError(true)
                    .verbosity(VerboseMode.SILENT)
                    .build())
            .runSingle();
    double bytes =
        Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm")).getScore();
    return new Cost(result.getPrimaryResult().getScore() / lists, bytes / 1e6 / lists);
  }

  private static void flushStemCache() {
    String strangeWords =
        IntStream.range(0, FLUSHING_WORDS)
            .mapToObj(word -> "zq" + Integer.toString(word, Character.MAX_RADIX))
            .collect(Collectors.joining(" "));
    Corpus flushed = new Corpus(List.of(List.of(strangeWords)), TextAnalyzer.english(), () -> {});
    if (flushed.tokenCount() < FLUSHING_WORDS) {
      throw new IllegalStateException("Only " + flushed.tokenCount() + " words reached the cache");
    }
    // Neither contender should pay for the flush's garbage.
    System.gc();
  }
}
