package org.senserank.benchmarks.data;

import java.nio.file.Path;
import java.util.Optional;
import org.senserank.input.InputException;

/** Where the checkout, the public data and the files kept between runs are. */
public final class Folders {
  private Folders() {}

  public static Path checkout() {
    return Path.of(System.getProperty("senserank.root", ".")).toAbsolutePath();
  }

  public static Path data() {
    return variable("SENSERANK_DATA")
        .orElseThrow(
            () -> new InputException("Set SENSERANK_DATA to the data folder: see docs/speed.md"));
  }

  /** Holds the generated indexes. */
  public static Path cache() {
    return variable("XDG_CACHE_HOME")
        .orElse(Path.of(System.getProperty("user.home"), ".cache"))
        .resolve("senserank");
  }

  /** Holds Solr distributions, laid out as for {@code .ci/solr-smoke}. */
  public static Path servers() {
    return variable("SENSERANK_SERVERS").orElse(cache().resolve("servers"));
  }

  private static Optional<Path> variable(String name) {
    return Optional.ofNullable(System.getenv(name)).map(path -> Path.of(path).toAbsolutePath());
  }
}
