package org.senserank.graph.crawl;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.senserank.graph.Monitor;
import org.senserank.web.Level;

/** Reads a crawl, and keeps its pages, ranks and notes. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class CrawlFixture implements Monitor {
  static final String HTML = "200 OK\r\nContent-Type: text/html";

  @TempDir Path folder;

  final Map<String, Page> pages = new LinkedHashMap<>();
  final Map<String, Double> ranks = new LinkedHashMap<>();
  final List<String> notes = new ArrayList<>();

  @Override
  public void note(String text) {
    notes.add(text);
  }

  Crawl.Counts readWarc(String records) throws IOException {
    return read(new Crawl(List.of(write("crawl.warc", records)), List.of(), null));
  }

  Crawl.Counts read(Crawl crawl) throws IOException {
    return crawl.rankedPages(
        Level.PAGE,
        this,
        (page, rank) -> {
          pages.put(page.url(), page);
          ranks.put(page.url(), rank);
        });
  }

  Path write(String name, String bytes) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), bytes, ISO_8859_1);
  }
}
