package org.senserank.benchmarks.http;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.IOUtils;
import org.senserank.benchmarks.data.Folders;
import org.senserank.benchmarks.data.GeneratedPages;
import org.senserank.benchmarks.server.Core;
import org.senserank.benchmarks.server.Server;

/** A million generated documents, as one index and as two shards, kept between runs. */
public final class MillionIndex {
  static final String WHOLE = "million";
  static final List<String> HALVES = List.of("million-a", "million-b");

  private static final int HALF = 500_000;
  private static final Path FOLDER = Folders.cache().resolve("million");

  private MillionIndex() {}

  public static void buildIfMissing() throws IOException, InterruptedException {
    Path finished = FOLDER.resolve("finished");
    if (Files.exists(finished)) {
      return;
    }
    System.err.println("Indexing a million documents, once, into " + FOLDER);
    IOUtils.rm(FOLDER);
    Files.createDirectories(FOLDER);
    GeneratedPages pages = new GeneratedPages();
    try (Server server = new Server(0, "1g")) {
      for (String half : HALVES) {
        int first = HALVES.indexOf(half) * HALF;
        open(server, half).fill(HALF, number -> Core.document(pages.page(first + number)));
      }
    }
    // Copying keeps the segments, so that look-ups cost what they do in an index in use.
    try (Directory whole = index(WHOLE);
        Directory first = index(HALVES.get(0));
        Directory second = index(HALVES.get(1));
        IndexWriter writer = new IndexWriter(whole, new IndexWriterConfig())) {
      writer.addIndexes(first, second);
    }
    Files.createFile(finished);
  }

  static Core open(Server server, String name) throws IOException, InterruptedException {
    return server.createCore(name, "dataDir=" + FOLDER.resolve(name));
  }

  private static Directory index(String name) throws IOException {
    return FSDirectory.open(FOLDER.resolve(name).resolve("index"));
  }
}
