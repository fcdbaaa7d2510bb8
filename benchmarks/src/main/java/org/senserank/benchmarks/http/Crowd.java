package org.senserank.benchmarks.http;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.senserank.benchmarks.server.Clients;
import org.senserank.benchmarks.server.Deadline;

/** Eight clients, each of which searches again as soon as it has its answer. */
final class Crowd {
  private static final int CLIENTS = 8;

  private final Workload workload;
  private final Variant variant;
  private final Random seeds = new Random(0);
  private final DescriptiveStatistics millis = new DescriptiveStatistics();
  private double elapsedSeconds;

  Crowd(Workload workload, Variant variant) {
    this.workload = workload;
    this.variant = variant;
  }

  void search(double seconds) throws IOException, InterruptedException {
    long start = System.nanoTime();
    Deadline end = Deadline.inSeconds(seconds);
    List<Callable<List<Double>>> clients = new ArrayList<>();
    for (int client = 0; client < CLIENTS; client++) {
      Random random = new Random(seeds.nextLong());
      clients.add(
          () -> {
            List<Double> times = new ArrayList<>();
            while (end.isAhead()) {
              times.add(workload.send(variant, workload.query(random)).millis());
            }
            return times;
          });
    }
    Clients.run(clients).forEach(times -> times.forEach(millis::addValue));
    elapsedSeconds += (System.nanoTime() - start) / 1e9;
  }

  double perSecond() {
    return millis.getN() / elapsedSeconds;
  }

  double p99() {
    return millis.getPercentile(99);
  }
}
