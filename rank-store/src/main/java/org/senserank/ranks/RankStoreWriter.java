package org.senserank.ranks;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.UUID;
import java.util.zip.CRC32C;
import org.senserank.web.Level;

/** Writes a store under a temporary name and moves it into place, so the old one stays whole. */
public final class RankStoreWriter {
  private static final int LONGEST_SOURCE = 1000;

  private final FileChannel channel;
  private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16).order(LITTLE_ENDIAN);
  private final CRC32C checksum = new CRC32C();

  private RankStoreWriter(FileChannel channel) {
    this.channel = channel;
  }

  /** Writes a few ranks, by URL or name. No two may have the same name at this level. */
  public static void write(Path file, Level level, String source, Map<String, Double> ranks)
      throws IOException {
    long[] keys = ranks.keySet().stream().mapToLong(url -> keyOf(level, url)).sorted().toArray();
    float[] values = new float[keys.length];
    ranks.forEach(
        (url, rank) -> values[Arrays.binarySearch(keys, keyOf(level, url))] = rank.floatValue());
    write(file, level, source, keys, values);
  }

  /**
   * Writes any number of ranks.
   *
   * @param keys from {@link RankStore#keyOf}, strictly ascending
   * @param ranks one for each key, positive and finite
   */
  public static void write(Path file, Level level, String source, long[] keys, float[] ranks)
      throws IOException {
    String shortSource = source.substring(0, Math.min(source.length(), LONGEST_SOURCE));
    Header header = new Header(level, shortSource, keys.length, checkedLowest(keys, ranks));
    // Not createTempFile: Solr's user could not read a file with its owner-only permissions.
    Path temporary = file.resolveSibling(file.getFileName() + "." + UUID.randomUUID() + ".tmp");
    temporary.toFile().deleteOnExit(); // For Ctrl-C.
    try {
      try (FileChannel channel = FileChannel.open(temporary, CREATE_NEW, WRITE)) {
        new RankStoreWriter(channel).writeAll(header, keys, ranks);
        channel.force(true);
      }
      Files.move(temporary, file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  private static long keyOf(Level level, String url) {
    String name = level.nameOf(url);
    if (name == null) {
      throw new IllegalArgumentException("Not a URL or host: " + url);
    }
    return RankStore.keyOf(name);
  }

  private static float checkedLowest(long[] keys, float[] ranks) {
    if (keys.length == 0 || keys.length != ranks.length) {
      throw new IllegalArgumentException("A store needs at least one key, and a rank for each");
    }
    float lowest = Float.MAX_VALUE;
    for (int i = 0; i < keys.length; i++) {
      if (i > 0 && keys[i] <= keys[i - 1]) {
        throw new IllegalArgumentException("Keys must be distinct and ascend");
      }
      if (!Float.isFinite(ranks[i]) || ranks[i] <= 0) {
        throw new IllegalArgumentException("A rank must be positive and finite: " + ranks[i]);
      }
      lowest = Math.min(lowest, ranks[i]);
    }
    return lowest;
  }

  private void writeAll(Header header, long[] keys, float[] ranks) throws IOException {
    header.writeTo(buffer);
    int entry = 0;
    for (int bucket = 0; bucket <= header.buckets(); bucket++) {
      while (entry < keys.length && header.bucketOf(keys[entry]) < bucket) {
        entry++;
      }
      withRoom().putInt(entry);
    }
    for (int i = 0; i < keys.length; i++) {
      withRoom().putLong(keys[i]).putFloat(ranks[i]);
    }
    flush();
    buffer.putInt((int) checksum.getValue());
    flush();
  }

  private ByteBuffer withRoom() throws IOException {
    if (buffer.remaining() < Header.ENTRY_BYTES) {
      flush();
    }
    return buffer;
  }

  private void flush() throws IOException {
    checksum.update(buffer.array(), 0, buffer.position());
    buffer.flip();
    while (buffer.hasRemaining()) {
      channel.write(buffer);
    }
    buffer.clear();
  }
}
