package org.senserank;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.Maps;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SenseModelTest {
  private static final String SHIPPED = new String(SenseModel.shipped().toBytes(), UTF_8);

  private static SenseModel read(String text) throws IOException {
    return SenseModel.read(new ByteArrayInputStream(text.getBytes(UTF_8)));
  }

  /** Every later release must read this file whole. Never rewrite it. */
  @Test
  void aModelOfVersion1OpensWholeAndFindsSenses() throws IOException {
    byte[] stored;
    try (InputStream in = SenseModelTest.class.getResourceAsStream("/version-1.model")) {
      stored = in.readAllBytes();
    }
    SenseModel model = SenseModel.read(new ByteArrayInputStream(stored));
    Properties migrated = properties(model.toBytes());
    Properties shipped = properties(SenseModel.shipped().toBytes());
    assertThat(migrated)
        .containsAllEntriesOf(Maps.filterKeys(properties(stored), key -> !key.equals("version")));
    assertThat(migrated.getProperty("credit.weights"))
        .isNotNull()
        .isEqualTo(shipped.getProperty("credit.weights"));
    List<SearchResult> results = Samples.jaguar();
    Clustering found =
        Algorithm.SENSE_RANK.cluster(results, Samples.JAGUAR.toBuilder().model(model).build());
    assertThat(Samples.partition(results, found.clusters())).isEqualTo(Samples.senses(results));
  }

  /** Every later release must read this file whole. Never rewrite it. */
  @Test
  void aModelOfVersion2OpensWhole() throws IOException {
    try (InputStream in = SenseModelTest.class.getResourceAsStream("/version-2.model")) {
      byte[] stored = in.readAllBytes();
      SenseModel model = SenseModel.read(new ByteArrayInputStream(stored));
      assertThat(properties(model.toBytes())).isEqualTo(properties(stored));
      Options options = Options.builder().query("jaguar").model(model).build();
      assertThat(Algorithm.SENSE_RANK.cluster(Samples.jaguar(), options).clusters()).isNotEmpty();
    }
  }

  private static Properties properties(byte[] file) throws IOException {
    Properties entries = new Properties();
    entries.load(new ByteArrayInputStream(file));
    return entries;
  }

  @Test
  void theShippedModelIsSmall() {
    assertThat(SHIPPED.length()).isLessThan(100_000);
  }

  @Test
  void aFileSavedOnWindowsIsTheSameModel() throws IOException {
    assertThat(read("\uFEFF" + SHIPPED.replace("\n", "\r\n")).toBytes())
        .isEqualTo(SenseModel.shipped().toBytes());
  }

  @Test
  void aFileThatIsCutAnywhereIsRefused() {
    for (int length = 0; length < SHIPPED.indexOf("end=") + 2; length += 211) {
      String cut = SHIPPED.substring(0, length);
      assertThatIllegalArgumentException().isThrownBy(() -> read(cut));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "version=2, version=3, has format version 3",
    "version=2, title=Jaguar, not a model",
    "members.units=0, members.units=3, members.weights: expected",
    "credit.units=, credit.hidden=, credit.units has",
    "scale.links=, scale.links=-, scale.links has",
    "pairs.weights=, pairs.weights=NaN, pairs.weights has \"NaN\""
  })
  void aDamagedFileIsRefusedWithTheCause(String good, String bad, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read(SHIPPED.replace(good, bad)))
        .withMessageContaining(cause);
  }
}
