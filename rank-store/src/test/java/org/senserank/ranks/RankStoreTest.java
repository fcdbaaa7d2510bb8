package org.senserank.ranks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.senserank.web.Level;

class RankStoreTest {
  private static final Path VERSION_1 = Path.of("src/test/resources/version-1.ranks");

  @TempDir Path folder;

  @Test
  void readsFormatVersion1() throws IOException {
    RankStore store = RankStore.open(VERSION_1);

    assertThat(store.level()).isEqualTo(Level.HOST);
    assertThat(store.source()).isEqualTo("Twenty hosts, each with half the rank of the last");
    assertThat(store.size()).isEqualTo(20);
    for (int i = 1; i <= 20; i++) {
      assertThat(store.rankOf("https://SITE" + i + ".example.org/a")).isEqualTo(1.0 / (1 << i));
    }
    assertThat(store.rankOf("example.org")).isNaN();
    assertThat(store.rankOf("not a URL")).isNaN();
    assertThat(store.rankOf(null)).isNaN();
    assertThat(store.rankOrLowest("example.org")).isEqualTo(1.0 / (1 << 20));
  }

  @Test
  void aVersion1StoreKeepsItsOwnNormalForm() throws IOException {
    RankStore store = RankStore.open(VERSION_1.resolveSibling("version-1-spellings.ranks"));

    assertThat(store.rankOf("http://faß.de/a")).isEqualTo(0.5);
    assertThat(store.rankOf("http://fass.de/a")).isEqualTo(0.5);
    assertThat(store.rankOf("http://a.org/x\\y")).isEqualTo(0.25);
    assertThat(store.rankOf("http://0x7f.1/a")).isEqualTo(0.125);
    assertThat(store.rankOf("http://σίγμας.gr/a")).isEqualTo(0.0625);
    assertThat(store.rankOf("http://a.org/x/y")).isEqualTo(0.03125);
  }

  @Test
  void readsFormatVersion2() throws IOException {
    RankStore store = RankStore.open(VERSION_1.resolveSibling("version-2.ranks"));

    assertThat(store.level()).isEqualTo(Level.HOST);
    assertThat(store.rankOf("http://faß.de/")).isEqualTo(0.5);
    assertThat(store.rankOf("http://fass.de/")).isEqualTo(0.25);
    assertThat(store.rankOf("http://www.news.a.org/")).isEqualTo(0.125);
    assertThat(store.rankOf("http://www.fass.de/")).isEqualTo(0.0625);
    assertThat(store.rankOf("http://a.org/")).isNaN();
  }

  @Test
  void findsEveryNameAndNoOtherInAtMost16BytesEach() throws IOException {
    Map<String, Double> ranks = new HashMap<>();
    for (int i = 1; i <= 30_000; i++) {
      ranks.put("site" + i + ".org", (double) i);
    }
    Path file = write(ranks);
    RankStore store = RankStore.open(file);

    assertThat(ranks.keySet()).allMatch(name -> store.rankOf("www." + name) == ranks.get(name));
    assertThat(ranks.keySet()).allMatch(name -> Double.isNaN(store.rankOf("x" + name)));
    assertThat(Files.size(file)).isLessThan(16L * ranks.size());
  }

  @Test
  void refusesEveryTruncationAndEveryChangedByteByName() throws IOException {
    byte[] whole = Files.readAllBytes(VERSION_1);
    Random random = new Random(1);
    for (int at = 0; at < whole.length; at++) {
      assertRefused(Arrays.copyOf(whole, at), at < 8 ? "not a rank store" : "truncated");
      byte[] changed = whole.clone();
      changed[at] ^= (byte) (1 + random.nextInt(255));
      assertRefused(changed, "rank store");
    }
    assertRefused(Arrays.copyOf(whole, whole.length + 1), "corrupt");
  }

  @Test
  void refusesANewerVersion() throws IOException {
    byte[] newer = Files.readAllBytes(VERSION_1);
    newer[8] = 3;
    assertRefused(newer, "format version 3, newer");
  }

  @Test
  void aSharedStoreIsOneCopyAndOutlivesWritesOverItsFile() throws IOException {
    Path file = write(Map.of("a.org", 0.5));
    RankStore old = RankStore.openShared(file);
    assertThat(RankStore.openShared(file)).isSameAs(old);

    Files.write(file, new byte[0]);
    assertThat(old.rankOf("a.org")).isEqualTo(0.5);

    write(Map.of("a.org", 0.25));
    assertThat(RankStore.openShared(file).rankOf("a.org")).isEqualTo(0.25);
    assertThat(old.rankOf("a.org")).isEqualTo(0.5);
  }

  private Path write(Map<String, Double> ranks) throws IOException {
    Path file = folder.resolve("ranks");
    RankStoreWriter.write(file, Level.DOMAIN, "a test", ranks);
    return file;
  }

  private void assertRefused(byte[] bytes, String cause) throws IOException {
    Path file = Files.write(Files.createTempFile(folder, "bad", ".ranks"), bytes);
    assertThatThrownBy(() -> RankStore.open(file))
        .isInstanceOf(RankStoreException.class)
        .hasMessageContainingAll(file.toString(), cause);
    assertThatThrownBy(() -> RankStore.openShared(file))
        .isInstanceOf(RankStoreException.class)
        .hasMessageContainingAll(file.toString(), cause);
  }
}
