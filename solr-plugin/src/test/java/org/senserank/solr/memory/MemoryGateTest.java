package org.senserank.solr.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import org.apache.solr.common.SolrException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.senserank.solr.request.Stopped;

@Timeout(30)
class MemoryGateTest {
  private final MemoryGate gate = new MemoryGate(100, 6);
  private final List<Thread> waiters = new ArrayList<>();
  private final List<Integer> served = new CopyOnWriteArrayList<>();

  /** Takes memory, and throws {@link Stopped} if that would mean waiting. */
  private MemoryGate.Lease takeNow(long bytes) {
    MemoryGate.Lease lease = gate.lease();
    lease.await(
        bytes,
        () -> {
          throw new Stopped();
        });
    return lease;
  }

  /** Returns once a new thread has checked its limits twice in the line. */
  private void queue(int name, long bytes) throws InterruptedException {
    CountDownLatch checks = new CountDownLatch(2);
    Thread waiter =
        new Thread(
            () -> {
              try (MemoryGate.Lease lease = gate.lease()) {
                lease.await(bytes, checks::countDown);
                served.add(name);
              }
            });
    waiters.add(waiter);
    waiter.start();
    checks.await();
  }

  private void drain() throws InterruptedException {
    for (Thread waiter : waiters) {
      waiter.join();
    }
  }

  @Test
  void smallRequestsCountToo() {
    List<MemoryGate.Lease> leases = List.of(takeNow(25), takeNow(25), takeNow(25), takeNow(25));
    assertThatThrownBy(() -> takeNow(1)).isInstanceOf(Stopped.class);
    leases.get(0).close();
    assertThat(takeNow(25).bytes()).isEqualTo(25);
  }

  @Test
  void aSmallRequestPassesTheLargestAndThoseThatWaitForIt() throws InterruptedException {
    MemoryGate.Lease slow = takeNow(gate.mostBytes());
    queue(0, 50);
    assertThat(takeNow(gate.mostSmallBytes()).bytes()).isEqualTo(25);
    slow.close();
    drain();
    assertThat(served).containsExactly(0);
  }

  @Test
  void smallRequestsDoNotStarveALargeOne() throws InterruptedException {
    MemoryGate.Lease first = takeNow(20);
    takeNow(20);
    queue(0, 75);
    assertThatThrownBy(() -> takeNow(20)).isInstanceOf(Stopped.class);
    first.close();
    drain();
    assertThat(served).containsExactly(0);
  }

  @Test
  void aLeaseGrowsOnlyIntoFreeMemory() {
    takeNow(60);
    MemoryGate.Lease lease = takeNow(10);
    assertThat(lease.tryResize(25)).isTrue();
    assertThat(lease.tryResize(30)).isFalse();
    assertThat(lease.bytes()).isEqualTo(25);
  }

  @Test
  void waitersKeepTheirPlacesAndAFullLineAnswers429() throws InterruptedException {
    MemoryGate.Lease first = takeNow(75);
    for (int place = 0; place < 6; place++) {
      queue(place, 75);
    }
    assertThatThrownBy(() -> takeNow(75))
        .isInstanceOfSatisfying(SolrException.class, e -> assertThat(e.code()).isEqualTo(429));
    first.close();
    drain();
    assertThat(served).containsExactly(0, 1, 2, 3, 4, 5);
  }
}
