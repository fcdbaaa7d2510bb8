package org.senserank.benchmarks.http;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.senserank.benchmarks.report.Figures;
import org.senserank.benchmarks.server.Deadline;

/** Variants take turns, in shuffled order, at the same work. */
final class Timings {
  private static final int LEAST_ROUNDS = 2;

  /** Enough that a variant's turn pushes the last one's documents out of Solr's cache. */
  private static final int QUERIES_A_TURN = 10;

  /** One turn of a variant. Turns with equal seeds do the same work. */
  interface Turn {
    /** The mean milliseconds of a request. */
    double take(Variant variant, Random seeded) throws IOException, InterruptedException;
  }

  private final List<Map<Variant, Double>> rounds = new ArrayList<>();

  Timings(double seconds, Turn turn, List<Variant> variants)
      throws IOException, InterruptedException {
    Random random = new Random(0);
    List<Variant> order = new ArrayList<>(variants);
    Deadline end = Deadline.inSeconds(seconds);
    while (end.isAhead() || rounds.size() < LEAST_ROUNDS) {
      long seed = random.nextLong();
      Collections.shuffle(order, random);
      Map<Variant, Double> millis = new HashMap<>();
      for (Variant variant : order) {
        millis.put(variant, turn.take(variant, new Random(seed)));
      }
      rounds.add(millis);
    }
  }

  /** The turn of one client, which sends its next query as soon as it has an answer. */
  static Turn oneClient(Workload workload) {
    return oneClient(workload, QUERIES_A_TURN);
  }

  static Turn oneClient(Workload workload, int queries) {
    return (variant, random) -> {
      double millis = 0;
      for (int query = 0; query < queries; query++) {
        millis += workload.send(variant, workload.query(random));
      }
      return millis / queries;
    };
  }

  /** The median over the rounds. */
  double millis(Variant variant) {
    return median(round -> of(round, variant));
  }

  /** The median, over the rounds, of what the variant adds to a search without clustering. */
  double addedMillis(Variant variant) {
    return median(round -> of(round, variant) - of(round, Variant.PLAIN));
  }

  private double median(ToDoubleFunction<Map<Variant, Double>> figure) {
    return Figures.median(rounds.stream().mapToDouble(figure).toArray());
  }

  private static double of(Map<Variant, Double> millis, Variant variant) {
    return Objects.requireNonNull(millis.get(variant));
  }
}
