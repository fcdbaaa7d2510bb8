package org.senserank.benchmarks.http;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.senserank.benchmarks.report.Figures;
import org.senserank.benchmarks.server.Deadline;

/** One client sends each query in every variant, and without clustering, in shuffled order. */
final class Timings {
  private static final int LEAST_QUERIES = 3;

  private final List<Map<Variant, Double>> queries = new ArrayList<>();

  Timings(Workload workload, double seconds, Variant... variants)
      throws IOException, InterruptedException {
    Random random = new Random(0);
    List<Variant> order = new ArrayList<>(List.of(variants));
    order.add(Variant.PLAIN);
    Deadline end = Deadline.inSeconds(seconds);
    while (end.isAhead() || queries.size() < LEAST_QUERIES) {
      String query = workload.query(random);
      Collections.shuffle(order, random);
      Map<Variant, Double> millis = new HashMap<>();
      for (Variant variant : order) {
        millis.put(variant, workload.send(variant, query).millis());
      }
      queries.add(millis);
    }
  }

  double plainMillis() {
    return Figures.median(queries.stream().mapToDouble(all -> of(all, Variant.PLAIN)).toArray());
  }

  /** The median, over the queries, of what the variant adds. */
  double addedMillis(Variant variant) {
    return Figures.median(
        queries.stream().mapToDouble(all -> of(all, variant) - of(all, Variant.PLAIN)).toArray());
  }

  private static double of(Map<Variant, Double> millis, Variant variant) {
    return Objects.requireNonNull(millis.get(variant));
  }
}
