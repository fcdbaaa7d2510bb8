package org.senserank.benchmarks;

import java.util.List;
import java.util.Set;

/** An optional number of seconds, and the names of what to run. No name selects everything. */
record Arguments(int seconds, List<String> names) {
  static Arguments of(String[] args, int defaultSeconds) {
    boolean timed = args.length > 0 && args[0].matches("[1-9][0-9]{0,4}");
    return new Arguments(
        timed ? Integer.parseInt(args[0]) : defaultSeconds,
        List.of(args).subList(timed ? 1 : 0, args.length));
  }

  boolean selects(String name) {
    return names.isEmpty() || names.contains(name);
  }

  /** Exits with the usage if a name is unknown. */
  void requireAmong(Set<String> known, String usage) {
    if (!known.containsAll(names)) {
      System.err.println(usage);
      System.exit(2);
    }
  }
}
