package org.senserank.internal.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IdTableTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 3, 5000})
  void numbersKeysAsAMapWould(int expected) {
    Random random = new Random(expected);
    IdTable table = new IdTable(expected);
    Map<Long, Integer> map = new HashMap<>();
    for (int round = 0; round < 5000; round++) {
      long key = (random.nextInt(600) - 300L) << (random.nextInt(3) * 24);
      assertThat(table.find(key)).isEqualTo(map.getOrDefault(key, -1));
      assertThat(table.add(key)).isEqualTo(map.computeIfAbsent(key, unseen -> map.size()));
    }
    assertThat(table.size()).isEqualTo(map.size());
  }
}
