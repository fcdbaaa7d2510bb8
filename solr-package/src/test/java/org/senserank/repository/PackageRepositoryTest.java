package org.senserank.repository;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.time.LocalDate;
import java.util.Base64;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackageRepositoryTest {
  private static final byte[] JAR = {1, 2, 3};

  @TempDir Path folder;

  @Test
  void signsWithTheGivenKeyAndPublishesOnlyItsPublicHalf() throws Exception {
    KeyPair pair = KeyPairGenerator.getInstance("RSA").generateKeyPair();
    String body = Base64.getMimeEncoder().encodeToString(pair.getPrivate().getEncoded());
    Path pem =
        Files.writeString(
            folder.resolve("key.pem"),
            String.format(
                Locale.ROOT,
                "-----BEGIN %1$s-----\n%2$s\n-----END %1$s-----\n",
                "PRIVATE KEY",
                body));
    Path repository = folder.resolve("repository");

    PackageRepository.write(JAR, "1.2.3", LocalDate.EPOCH, SigningKey.read(pem), repository);

    Signature expected = Signature.getInstance("SHA1withRSA");
    expected.initSign(pair.getPrivate());
    expected.update(JAR);
    assertThat(repository.toFile().list())
        .containsExactlyInAnyOrder("publickey.der", "repository.json", "senserank-solr-1.2.3.jar");
    assertThat(repository.resolve("publickey.der")).hasBinaryContent(pair.getPublic().getEncoded());
    assertThat(Files.readString(repository.resolve("repository.json")))
        .contains(Base64.getEncoder().encodeToString(expected.sign()), "\"1.2.3\"")
        .doesNotContain("@");
  }

  @Test
  void namesAFileThatIsNoKey() throws Exception {
    Path pem = Files.writeString(folder.resolve("notes.txt"), "not a key");
    assertThatThrownBy(() -> SigningKey.read(pem)).hasMessageContainingAll("notes.txt", "PKCS #8");
  }
}
