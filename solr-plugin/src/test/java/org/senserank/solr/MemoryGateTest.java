package org.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class MemoryGateTest {
  private static void giveUp() {
    throw new Job.Stopped();
  }

  @Test
  void largeRequestsTakeTurnsAndSmallOnesPass() {
    MemoryGate gate = new MemoryGate(100 << 20);
    Runnable first = gate.reserve(10_000, 2000, MemoryGateTest::giveUp).orElseThrow();
    assertThatThrownBy(() -> gate.reserve(1000, 2000, MemoryGateTest::giveUp))
        .isInstanceOf(Job.Stopped.class);
    assertThat(gate.reserve(100, 20_000, MemoryGateTest::giveUp)).isEmpty();
    first.run();
    assertThat(gate.reserve(10_000, 2000, MemoryGateTest::giveUp)).isPresent();
  }
}
