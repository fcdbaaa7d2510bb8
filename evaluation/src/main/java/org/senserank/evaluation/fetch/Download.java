package org.senserank.evaluation.fetch;

import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.senserank.evaluation.fetch.PublicDataSet.PinnedFile;
import org.senserank.input.InputException;
import org.senserank.input.OutputFile;

/** Fetches a data set's files. A file gets its name only once its checksum has matched. */
public final class Download {
  private static final int TIMEOUT_MILLIS = 30_000;

  private Download() {}

  /** Fetches the files that the folder lacks, and returns their names. It replaces nothing. */
  public static List<String> into(Path folder, PublicDataSet data) throws IOException {
    String source = data.source().toString().replaceFirst("/?$", "/");
    if (!source.matches("(?i)https?://[^/]+/.*")) {
      throw new InputException(source, "is not an http or https URL");
    }
    List<PinnedFile> missing = new ArrayList<>();
    for (PinnedFile file : data.files()) {
      Path target = folder.resolve(file.name());
      if (!Files.exists(target)) {
        missing.add(file);
      } else if (Files.size(target) != file.size() || !matches(file, Files.readAllBytes(target))) {
        throw new InputException(
            target, "differs from the published file; move it away, or choose another folder");
      }
    }
    for (PinnedFile file : missing) {
      OutputFile.write(folder.resolve(file.name()), get(URI.create(source + file.name()), file));
    }
    return missing.stream().map(PinnedFile::name).toList();
  }

  /** Unlike HttpClient, this client times out a body that stalls. */
  private static byte[] get(URI address, PinnedFile file) throws IOException {
    HttpURLConnection connection = (HttpURLConnection) address.toURL().openConnection();
    connection.setConnectTimeout(TIMEOUT_MILLIS);
    connection.setReadTimeout(TIMEOUT_MILLIS);
    try {
      if (connection.getResponseCode() != HttpURLConnection.HTTP_OK) {
        throw new InputException(address, "answered HTTP " + connection.getResponseCode());
      }
      try (InputStream body = connection.getInputStream()) {
        byte[] bytes = body.readNBytes(file.size() + 1);
        if (!matches(file, bytes)) {
          throw new InputException(
              address, "does not match its SHA-256 checksum; it was not saved");
        }
        return bytes;
      }
    } catch (IOException e) {
      throw new InputException(
          address,
          "cannot be fetched (" + e.getClass().getSimpleName() + ": " + e.getMessage() + ")");
    } finally {
      connection.disconnect();
    }
  }

  private static boolean matches(PinnedFile file, byte[] bytes) {
    return DigestUtils.sha256Hex(bytes).equals(file.sha256());
  }
}
