package org.senserank.benchmarks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.senserank.benchmarks.library.LibraryTables;
import org.senserank.input.InputException;

/** {@code benchmarks/run [PART...]}. */
public final class Speed {
  private interface Part {
    void run() throws Exception;
  }

  private Speed() {}

  public static void main(String[] args) throws Exception {
    Map<String, Part> parts = new LinkedHashMap<>();
    parts.put("library", LibraryTables::defaults);
    parts.put("features", LibraryTables::features);
    List<String> chosen = List.copyOf(args.length == 0 ? parts.keySet() : List.of(args));
    if (!parts.keySet().containsAll(chosen)) {
      System.err.println("Usage: benchmarks/run [" + String.join("|", parts.keySet()) + "]...");
      System.exit(2);
    }
    try {
      for (String name : chosen) {
        long start = System.nanoTime();
        Objects.requireNonNull(parts.get(name)).run();
        System.err.println(name + " took " + (System.nanoTime() - start) / 1_000_000_000 + " s");
      }
    } catch (InputException e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }
}
