package org.senserank.solr.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.apache.solr.common.SolrException;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.senserank.solr.request.Stopped;

@Timeout(30)
class MemoryGateTest {
  /** Its lanes have 480, 120, 30 and 10. */
  private final MemoryGate gate = new MemoryGate(640, 6);

  private final List<Thread> waiters = new ArrayList<>();
  private final List<Integer> served = new CopyOnWriteArrayList<>();

  /** Takes memory, and throws {@link Stopped} if that would mean waiting. */
  private MemoryGate.Lease takeNow(long bytes) {
    MemoryGate.Lease lease = gate.lease();
    lease.await(
        bytes,
        0,
        () -> {
          throw new Stopped();
        });
    return lease;
  }

  /** Returns once a new thread has checked its limits twice in the line. */
  private void queue(int name, long bytes, long kept) throws InterruptedException {
    CountDownLatch checks = new CountDownLatch(2);
    Thread waiter =
        new Thread(
            () -> {
              try (MemoryGate.Lease lease = gate.lease()) {
                lease.await(bytes, kept, checks::countDown);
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

  private static void assertRefused(ThrowingCallable wait) {
    assertThatThrownBy(wait)
        .isInstanceOfSatisfying(SolrException.class, e -> assertThat(e.code()).isEqualTo(429));
  }

  @Test
  void smallRequestsCountToo() {
    List<MemoryGate.Lease> leases = Stream.generate(() -> takeNow(10)).limit(64).toList();
    assertThatThrownBy(() -> takeNow(1)).isInstanceOf(Stopped.class);
    leases.get(0).close();
    assertThat(takeNow(10).bytes()).isEqualTo(10);
  }

  @ParameterizedTest
  @CsvSource({"480,120", "120,30", "40,10", "30,10"})
  void aRequestPassesLargerOnesThatHaveTakenAllTheyCan(long larger, long smaller)
      throws InterruptedException {
    List<MemoryGate.Lease> running =
        Stream.generate(gate::lease).takeWhile(lease -> lease.tryResize(larger)).toList();
    queue(0, larger, 0);
    assertThat(takeNow(smaller).bytes()).isEqualTo(smaller);
    running.forEach(MemoryGate.Lease::close);
    drain();
    assertThat(served).containsExactly(0);
  }

  @Test
  void smallRequestsDoNotStarveALargeOne() throws InterruptedException {
    MemoryGate.Lease first = takeNow(100);
    takeNow(100);
    queue(0, 480, 0);
    assertThatThrownBy(() -> takeNow(100)).isInstanceOf(Stopped.class);
    first.close();
    drain();
    assertThat(served).containsExactly(0);
  }

  @Test
  void aLeaseGrowsOnlyIntoFreeMemoryThatNoEarlierRequestWaitsFor() throws InterruptedException {
    MemoryGate.Lease first = takeNow(300);
    MemoryGate.Lease early = takeNow(5);
    assertThat(early.tryResize(200)).isFalse();
    assertThat(early.bytes()).isEqualTo(5);
    queue(0, 400, 0);
    assertThat(takeNow(5).tryResize(150)).isFalse();
    assertThat(early.tryResize(150)).isTrue();
    early.close();
    first.close();
    drain();
  }

  @Test
  void waitersKeepTheirPlacesAndAFullLineAnswers429EvenToASecondWait() throws InterruptedException {
    MemoryGate.Lease first = takeNow(480);
    MemoryGate.Lease admitted = takeNow(10);
    for (int place = 0; place < 6; place++) {
      queue(place, 480, 0);
    }
    assertRefused(() -> takeNow(480));
    assertRefused(() -> admitted.await(480, 0, () -> {}));
    first.close();
    drain();
    assertThat(served).containsExactly(0, 1, 2, 3, 4, 5);
  }

  @Test
  void whatWaitersKeepIsBounded() throws InterruptedException {
    MemoryGate.Lease first = takeNow(480);
    queue(0, 480, 50);
    queue(1, 480, 30);
    assertRefused(() -> gate.lease().await(480, 1, () -> {}));
    first.close();
    drain();
  }
}
