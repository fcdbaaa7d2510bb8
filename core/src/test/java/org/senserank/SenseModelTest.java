package org.senserank;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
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
    assertThat(numbers(model.toBytes())).isEqualTo(numbers(stored));
    List<SearchResult> results = Samples.jaguar();
    Clustering found =
        Algorithm.SENSE_RANK.cluster(results, Samples.JAGUAR.toBuilder().model(model).build());
    assertThat(Samples.partition(results, found.clusters())).isEqualTo(Samples.senses(results));
  }

  private static List<Float> numbers(byte[] file) {
    return List.of(new String(file, UTF_8).split("[\\s=]+", -1)).stream()
        .filter(word -> word.matches("-?\\d.*"))
        .map(Float::valueOf)
        .toList();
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
    for (int length = 0; length < SHIPPED.indexOf("end=") + 2; length += 7) {
      String cut = SHIPPED.substring(0, length);
      assertThatIllegalArgumentException().isThrownBy(() -> read(cut));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "version=1, version=2, has format version 2",
    "version=1, title=Jaguar, not a model",
    "members.units=0, members.units=3, members.weights: expected",
    "scale.links=, scale.links=-, scale.links has",
    "pairs.weights=, pairs.weights=NaN, pairs.weights has \"NaN\""
  })
  void aDamagedFileIsRefusedWithTheCause(String good, String bad, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read(SHIPPED.replace(good, bad)))
        .withMessageContaining(cause);
  }
}
