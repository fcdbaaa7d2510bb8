package org.senserank.graph.crawl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.senserank.ranks.RankStore;

/**
 * Keeps parsed pages in a temporary file until the whole crawl is read and their ranks are known.
 */
final class PageSpool implements Closeable {
  private final FileChannel file;
  private final DataOutputStream out;
  private final Long2LongOpenHashMap lastCapture = new Long2LongOpenHashMap();
  private long count;

  PageSpool() throws IOException {
    file =
        FileChannel.open(Files.createTempFile("senserank", ".pages"), READ, WRITE, DELETE_ON_CLOSE);
    out = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(file)));
  }

  void add(Page page) {
    lastCapture.put(keyOf(page), count++);
    try {
      write(page.url());
      write(page.title());
      write(page.text());
      out.writeInt(page.links().size());
      for (String link : page.links()) {
        write(link);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Gives the last capture of each page, and returns their number. */
  long replay(Consumer<Page> consumer) throws IOException {
    out.flush();
    DataInputStream in =
        new DataInputStream(new BufferedInputStream(Channels.newInputStream(file.position(0))));
    for (long capture = 0; capture < count; capture++) {
      Page page = new Page(read(in), read(in), read(in), readLinks(in));
      if (lastCapture.get(keyOf(page)) == capture) {
        consumer.accept(page);
      }
    }
    return lastCapture.size();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private static long keyOf(Page page) {
    return RankStore.keyOf(Objects.requireNonNull(PageParser.pageName(page.url())));
  }

  private void write(String text) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private static String read(DataInputStream in) throws IOException {
    return new String(in.readNBytes(in.readInt()), UTF_8);
  }

  private static List<String> readLinks(DataInputStream in) throws IOException {
    List<String> links = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      links.add(read(in));
    }
    return List.copyOf(links);
  }
}
