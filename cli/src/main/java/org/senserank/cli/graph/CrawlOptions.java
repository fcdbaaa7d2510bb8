package org.senserank.cli.graph;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.senserank.graph.crawl.Crawl;
import org.senserank.input.InputException;
import picocli.CommandLine.Option;

/** The options that name a crawl, as a picocli mixin. */
public final class CrawlOptions {
  @Option(
      names = "--warc",
      arity = "1..*",
      paramLabel = "FILE",
      description = "WARC, ARC or WACZ files, or folders of them.")
  private List<Path> warcs = new ArrayList<>();

  @Option(
      names = "--html",
      arity = "1..*",
      paramLabel = "DIR",
      description = "Folders of HTML: a site, or a folder for each host as wget saves them.")
  private List<Path> htmlFolders = new ArrayList<>();

  @Option(
      names = "--base-url",
      paramLabel = "URL",
      description = "The address of the --html folder, if its name does not tell.")
  private @Nullable String baseUrl;

  public boolean isGiven() {
    return !warcs.isEmpty() || !htmlFolders.isEmpty() || baseUrl != null;
  }

  public Crawl crawl() {
    if (baseUrl != null && htmlFolders.size() != 1) {
      throw new InputException("--base-url goes with one --html folder");
    }
    if (!isGiven()) {
      throw new InputException("name the crawl with --warc or --html");
    }
    return new Crawl(warcs, htmlFolders, baseUrl);
  }
}
