package org.senserank.benchmarks.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.IOUtils;
import org.senserank.benchmarks.data.Article;
import org.senserank.benchmarks.data.Folders;
import org.senserank.benchmarks.data.GeneratedPages;
import org.senserank.benchmarks.data.Page;

/** The indexes that take long to build, and so are kept between runs. */
public enum Index {
  ARTICLES,
  ARTICLES_A,
  ARTICLES_B,
  MILLION,
  MILLION_A,
  MILLION_B,
  /** 10,000 snippets with 500 links each. */
  MANY_LINKS,
  /** 7,500 snippets with 4,096 floats each, in {@code wide_vector}. */
  WIDE_VECTORS;

  private static final int HALF_MILLION = 500_000;

  /** Opens the index as a core of that name, and builds it first if need be. */
  public Core open(Server server) throws IOException, InterruptedException {
    if (!Files.exists(finished())) {
      System.err.println("Indexing, once, into " + folder());
      IOUtils.rm(folder());
      Files.createDirectories(folder());
      server.unload(build(server));
      // Solr would read the whole log of updates whenever it opens the core.
      IOUtils.rm(folder().resolve("tlog"));
      Files.createFile(finished());
    }
    return createCore(server);
  }

  private Core build(Server server) throws IOException, InterruptedException {
    GeneratedPages pages = new GeneratedPages();
    return switch (this) {
      case ARTICLES -> join(server, ARTICLES_A, ARTICLES_B);
      case ARTICLES_A -> fillWithArticles(server, 0);
      case ARTICLES_B -> fillWithArticles(server, 1);
      case MILLION -> join(server, MILLION_A, MILLION_B);
      case MILLION_A -> createCore(server).fill(HALF_MILLION, at -> Core.document(pages.page(at)));
      case MILLION_B ->
          createCore(server).fill(HALF_MILLION, at -> Core.document(pages.page(HALF_MILLION + at)));
      case MANY_LINKS ->
          createCore(server).fill(10_000, at -> with(pages.page(at), "links", manyLinks(at)));
      case WIDE_VECTORS ->
          createCore(server).fill(7500, at -> with(pages.page(at), "wide_vector", wideVector(at)));
    };
  }

  private Core fillWithArticles(Server server, int first) throws IOException, InterruptedException {
    List<Article> all = Article.all();
    return createCore(server)
        .fill((all.size() + 1 - first) / 2, at -> Core.document(all.get(2 * at + first)));
  }

  /** Copying keeps the segments, so that look-ups cost what they do in an index in use. */
  private Core join(Server server, Index first, Index second)
      throws IOException, InterruptedException {
    // Lucene copies no index that a writer holds.
    server.unload(first.open(server));
    server.unload(second.open(server));
    try (Directory whole = directory();
        Directory firstHalf = first.directory();
        Directory secondHalf = second.directory();
        IndexWriter writer = new IndexWriter(whole, new IndexWriterConfig())) {
      writer.addIndexes(firstHalf, secondHalf);
    }
    return createCore(server);
  }

  private static Map<String, Object> with(Page page, String field, Object value) {
    Map<String, Object> fields = Core.document(page);
    fields.put(field, value);
    return fields;
  }

  private static List<String> manyLinks(int seed) {
    return new Random(seed)
        .ints(500, 0, 200_000)
        .mapToObj(page -> "https://a.example/" + page)
        .toList();
  }

  private static int[] wideVector(int seed) {
    return new Random(seed).ints(4096, 0, 10).toArray();
  }

  private Core createCore(Server server) throws IOException, InterruptedException {
    return server.core(key(), "dataDir=" + folder());
  }

  private String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  private Path folder() {
    return Folders.cache().resolve("indexes").resolve(key());
  }

  private Path finished() {
    return folder().resolve("finished");
  }

  private Directory directory() throws IOException {
    return FSDirectory.open(folder().resolve("index"));
  }
}
