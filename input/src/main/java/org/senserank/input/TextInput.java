package org.senserank.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.BoundedReader;

/** Opens a file, or standard input for the path {@code -}, whether plain or gzipped. */
public final class TextInput {
  private static final int BUFFER_SIZE = 1 << 16;

  private TextInput() {}

  /** What messages call this file. */
  public static String nameOf(Path file) {
    return isStandardInput(file) ? "standard input" : file.toString();
  }

  /** The file's bytes, unzipped. */
  public static InputStream bytes(Path file) {
    if (!isStandardInput(file) && Files.isDirectory(file)) {
      throw new InputException(file, "is a folder, not a file");
    }
    try {
      InputStream raw = isStandardInput(file) ? System.in : Files.newInputStream(file);
      try {
        return unzipped(new BufferedInputStream(raw, BUFFER_SIZE));
      } catch (IOException e) {
        raw.close();
        throw e;
      }
    } catch (IOException e) {
      throw InputException.unreadable(nameOf(file), e);
    }
  }

  /**
   * The file's text. Reading throws an {@link InputException} at bytes that are not text, and at a
   * line of more than 64 million characters.
   */
  public static BufferedReader open(Path file) {
    InputStream bytes = bytes(file);
    try {
      BOMInputStream text =
          BOMInputStream.builder()
              .setInputStream(bytes)
              .setByteOrderMarks(
                  ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
              .get();
      Charset charset = text.hasBOM() ? Charset.forName(text.getBOMCharsetName()) : UTF_8;
      return new BufferedReader(new StrictReader(nameOf(file), text, charset), BUFFER_SIZE);
    } catch (IOException e) {
      IOUtils.closeQuietly(bytes);
      throw InputException.unreadable(nameOf(file), e);
    }
  }

  /** The whole text, which is refused if it has more than {@code maxChars} characters. */
  public static String read(Path file, int maxChars) {
    try (BufferedReader reader = open(file)) {
      String text = IOUtils.toString(new BoundedReader(reader, maxChars));
      if (reader.read() >= 0) {
        throw new InputException(nameOf(file), "has more than " + maxChars + " characters");
      }
      return text;
    } catch (IOException e) {
      throw InputException.unreadable(nameOf(file), e);
    }
  }

  private static InputStream unzipped(BufferedInputStream in) throws IOException {
    in.mark(2);
    byte[] signature = in.readNBytes(2);
    in.reset();
    // The JDK's own reader can stop silently between the members of a piped gzip file.
    return GzipCompressorInputStream.matches(signature, signature.length)
        ? GzipCompressorInputStream.builder()
            .setInputStream(in)
            .setDecompressConcatenated(true)
            .get()
        : in;
  }

  private static boolean isStandardInput(Path file) {
    return file.toString().equals("-");
  }
}
