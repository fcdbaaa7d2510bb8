package org.senserank.repository;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.time.LocalDate;
import java.time.OffsetDateTime;

/** Writes the three files that {@code bin/solr package add-repo} and {@code install} read. */
public final class PackageRepository {
  private PackageRepository() {}

  /** Takes the jar, its version, the build's time, the folder to write, and {@code key=[FILE]}. */
  public static void main(String[] args) throws IOException, GeneralSecurityException {
    String keyFile = args[4].substring("key=".length());
    write(
        Files.readAllBytes(Path.of(args[0])),
        args[1],
        OffsetDateTime.parse(args[2]).toLocalDate(),
        keyFile.isEmpty() ? SigningKey.generate() : SigningKey.read(Path.of(keyFile)),
        Path.of(args[3]));
  }

  static void write(byte[] jar, String version, LocalDate date, SigningKey key, Path folder)
      throws IOException, GeneralSecurityException {
    String jarName = "senserank-solr-" + version + ".jar";
    Files.createDirectories(folder);
    Files.write(folder.resolve(jarName), jar);
    Files.write(folder.resolve("publickey.der"), key.publicKey());
    Files.writeString(
        folder.resolve("repository.json"),
        template()
            .replace("@version@", version)
            .replace("@date@", date.toString())
            .replace("@jar@", jarName)
            .replace("@signature@", key.sign(jar)));
  }

  private static String template() throws IOException {
    try (InputStream in = PackageRepository.class.getResourceAsStream("repository.json")) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
