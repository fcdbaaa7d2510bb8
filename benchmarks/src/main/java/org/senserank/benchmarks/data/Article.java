package org.senserank.benchmarks.data;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Suppliers;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.zip.GZIPInputStream;

/** A whole encyclopedia article, with the ids of the articles that it links to. */
public record Article(String id, String title, String text, List<String> links) {
  private static final Supplier<List<Article>> ALL = Suppliers.memoize(Article::read);

  /** The 4,598 articles of Wikispeedia, by title. */
  public static List<Article> all() {
    return ALL.get();
  }

  /** Everyday words that each match at least 100 articles. */
  public static List<String> commonWords() {
    return List.of(
        ("bank cell spring capital plant star port crown field wave court mass current bridge ring"
                + " board party film island energy battle king music species engine river church"
                + " game gold ship planet language empire bird metal trade storm novel railway tree")
            .split(" ", -1));
  }

  private static List<Article> read() {
    Path file = Folders.data().resolve("collections/encyclopedia.jsonl.gz");
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file));
        MappingIterator<Article> lines =
            new ObjectMapper().readerFor(Article.class).readValues(in)) {
      return lines.readAll();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** As a hit of the query that shows this much of it, with neither address nor rank. */
  public Page toPage(String query, String shownText) {
    return new Page(id, query, "", Double.NaN, title, shownText);
  }
}
