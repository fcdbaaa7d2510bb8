package org.senserank.benchmarks.server;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.senserank.benchmarks.data.Page;
import org.senserank.benchmarks.data.PublicData;
import org.senserank.ranks.RankStoreWriter;
import org.senserank.web.Level;

/** Writes rank stores of a million domains, among them those of the SemEval results. */
public final class RankStores {
  private static final int DOMAINS = 1_000_000;

  private RankStores() {}

  /** The source is the name that {@code debug=true} shows. */
  public static void write(Path file, String source) throws IOException {
    Map<String, Double> ranks = new HashMap<>();
    for (Page page : PublicData.snippets()) {
      String domain = Level.DOMAIN.nameOf(page.url());
      if (domain != null && page.rank() > 0) {
        ranks.put(domain, page.rank());
      }
    }
    for (int site = 0; ranks.size() < DOMAINS; site++) {
      ranks.put("site" + site + ".example", 1e-9);
    }
    RankStoreWriter.write(file, Level.DOMAIN, source, ranks);
  }
}
