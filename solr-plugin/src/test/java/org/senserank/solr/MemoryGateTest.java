package org.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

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

  @Test
  @Timeout(30)
  void waitersKeepTheirPlacesWhileTheyCheckTheirLimits() throws InterruptedException {
    MemoryGate gate = new MemoryGate(1 << 20);
    Runnable first = gate.reserve(1000, 2000, MemoryGateTest::giveUp).orElseThrow();
    List<Integer> served = new CopyOnWriteArrayList<>();
    List<Thread> waiters = new ArrayList<>();
    for (int place : List.of(0, 1, 2, 3, 4, 5)) {
      CountDownLatch checks = new CountDownLatch(2);
      Thread waiter =
          new Thread(
              () -> {
                Runnable release = gate.reserve(1000, 2000, checks::countDown).orElseThrow();
                served.add(place);
                release.run();
              });
      waiters.add(waiter);
      waiter.start();
      checks.await();
    }

    first.run();
    for (Thread waiter : waiters) {
      waiter.join();
    }

    assertThat(served).containsExactly(0, 1, 2, 3, 4, 5);
  }
}
