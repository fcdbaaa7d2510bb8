package org.senserank.graph.crawl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import it.unimi.dsi.fastutil.longs.LongSet;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.senserank.input.InputException;

/**
 * Keeps parsed pages in a temporary file until the whole crawl is read and their ranks are known.
 */
final class PageSpool implements Closeable {
  private final FileChannel file;
  private final DataOutputStream out;
  private long count;

  PageSpool() {
    try {
      Path path = Files.createTempFile("senserank", ".pages");
      file = FileChannel.open(path, READ, WRITE, DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw failure(e);
    }
    out = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(file)));
  }

  void add(Page page, long position) {
    count++;
    try {
      out.writeLong(position);
      write(page.url());
      write(page.title());
      write(page.text());
      out.writeInt(page.links().size());
      for (String link : page.links()) {
        write(link);
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  /** Gives the pages at these positions, in the order in which they came. */
  void replay(LongSet positions, Consumer<Page> consumer) throws IOException {
    try {
      out.flush();
    } catch (IOException e) {
      throw failure(e);
    }
    DataInputStream in =
        new DataInputStream(new BufferedInputStream(Channels.newInputStream(file.position(0))));
    for (long capture = 0; capture < count; capture++) {
      long position = in.readLong();
      Page page = new Page(read(in), read(in), read(in), readLinks(in));
      if (positions.contains(position)) {
        consumer.accept(page);
      }
    }
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private static InputException failure(IOException cause) {
    return InputException.unwritable(
        "the crawl's temporary copy in "
            + System.getProperty("java.io.tmpdir")
            + " (java.io.tmpdir)",
        cause);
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
