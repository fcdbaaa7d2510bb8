package org.senserank.benchmarks.library;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** One pass over an input's lists, so that fast and slow contenders do the very same work. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class ClusteringBenchmark {
  @Param public Contender contender;
  @Param public Input input;

  @Param("2")
  public int lists;

  @Benchmark
  public void pass(Blackhole sink) {
    List<ResultList> all = input.lists();
    for (int list = 0; list < lists; list++) {
      sink.consume(contender.process(all.get(list)));
    }
  }
}
