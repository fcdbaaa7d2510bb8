package org.senserank.benchmarks;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.senserank.benchmarks.stress.Checks;
import org.senserank.benchmarks.stress.Differential;
import org.senserank.benchmarks.stress.Failover;
import org.senserank.benchmarks.stress.HostileData;
import org.senserank.benchmarks.stress.Lanes;
import org.senserank.benchmarks.stress.LargeResponses;
import org.senserank.benchmarks.stress.Memory;
import org.senserank.benchmarks.stress.ShardLoss;
import org.senserank.benchmarks.stress.SlowRequest;
import org.senserank.benchmarks.stress.Soak;
import org.senserank.benchmarks.stress.Titles;
import org.senserank.input.InputException;

/** {@code benchmarks/stress [SECONDS] [PART...]}. */
public final class Stress {
  private static final int DEFAULT_SECONDS = 600;

  private interface Part {
    Checks run() throws IOException, InterruptedException;
  }

  private Stress() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Arguments arguments = Arguments.of(args, DEFAULT_SECONDS);
    Map<String, Part> parts = new LinkedHashMap<>();
    parts.put("memory", Memory::run);
    parts.put("responses", LargeResponses::run);
    parts.put("lanes", Lanes::run);
    parts.put("slow", SlowRequest::run);
    parts.put("failover", Failover::run);
    parts.put("shard", ShardLoss::run);
    parts.put("hostile", HostileData::run);
    parts.put("soak", () -> Soak.run(arguments.seconds()));
    parts.put("titles", Titles::run);
    parts.put("differential", Differential::run);
    arguments.requireAmong(
        parts.keySet(),
        "Usage: benchmarks/stress [SECONDS] [" + String.join("|", parts.keySet()) + "]...");
    boolean passed = true;
    try {
      for (Map.Entry<String, Part> part : parts.entrySet()) {
        if (arguments.selects(part.getKey())) {
          Checks checks = part.getValue().run();
          checks.print();
          passed &= checks.passed();
        }
      }
    } catch (InputException e) {
      System.err.println(e.getMessage());
      passed = false;
    }
    System.exit(passed ? 0 : 1);
  }
}
