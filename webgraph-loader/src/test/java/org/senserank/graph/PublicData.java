package org.senserank.graph;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;

/** Finds public data, or skips the test. */
public final class PublicData {
  private PublicData() {}

  public static Path file(String name) {
    String folder = System.getenv("SENSERANK_DATA");
    assumeTrue(folder != null, "SENSERANK_DATA is not set");
    return Path.of(folder, name);
  }
}
