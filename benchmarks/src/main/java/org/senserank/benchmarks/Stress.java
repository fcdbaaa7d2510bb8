package org.senserank.benchmarks;

import java.io.IOException;
import java.util.List;
import org.senserank.benchmarks.stress.Checks;
import org.senserank.benchmarks.stress.HostileData;
import org.senserank.benchmarks.stress.ShardLoss;
import org.senserank.benchmarks.stress.Soak;
import org.senserank.input.InputException;

/** {@code benchmarks/stress [SECONDS] [PART...]}. */
public final class Stress {
  private static final List<String> PARTS = List.of("soak", "shard", "hostile");
  private static final int DEFAULT_SECONDS = 600;

  private Stress() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    boolean timed = args.length > 0 && args[0].matches("[1-9][0-9]{0,4}");
    int seconds = timed ? Integer.parseInt(args[0]) : DEFAULT_SECONDS;
    List<String> named = List.of(args).subList(timed ? 1 : 0, args.length);
    if (!PARTS.containsAll(named)) {
      System.err.println("Usage: benchmarks/stress [SECONDS] [" + String.join("|", PARTS) + "]...");
      System.exit(2);
    }
    boolean passed = true;
    try {
      for (String part : named.isEmpty() ? PARTS : named) {
        Checks checks =
            switch (part) {
              case "soak" -> Soak.run(seconds);
              case "shard" -> ShardLoss.run();
              default -> HostileData.run();
            };
        checks.print();
        passed &= checks.passed();
      }
    } catch (InputException e) {
      System.err.println(e.getMessage());
      passed = false;
    }
    System.exit(passed ? 0 : 1);
  }
}
