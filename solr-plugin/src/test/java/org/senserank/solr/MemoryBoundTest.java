package org.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.solr.common.SolrException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.senserank.solr.memory.MemoryGate;

/** What a request takes of the JVM's memory for clustering, and for how long. */
class MemoryBoundTest {
  private static final List<String> SEARCH =
      List.of(
          "qt=/meddled",
          "q=text:jaguar",
          "clustering=true",
          "clustering.rows=100",
          "clustering.allHits=true");

  private static CloudCluster cluster;

  @BeforeAll
  static void start(@TempDir Path home) throws Exception {
    cluster = CloudCluster.start(home, RandomSearch.documents());
  }

  @AfterAll
  static void stop() throws Exception {
    cluster.stop();
  }

  @AfterEach
  void restore() {
    Meddler.step = Meddler.IDLE;
  }

  private static Answer search(String collection, String... more) {
    return Answer.of(cluster.client(), collection, ComponentContract.with(SEARCH, more));
  }

  private static List<MemoryGate.Lease> takeAll() {
    List<MemoryGate.Lease> leases = new ArrayList<>();
    for (long bytes = MemoryGate.JVM.mostBytes(); bytes > 0; ) {
      MemoryGate.Lease lease = MemoryGate.JVM.lease();
      if (lease.tryResize(bytes)) {
        leases.add(lease);
      } else {
        bytes /= 2;
      }
    }
    return leases;
  }

  private static long free() {
    List<MemoryGate.Lease> leases = takeAll();
    long free = leases.stream().mapToLong(MemoryGate.Lease::bytes).sum();
    leases.forEach(MemoryGate.Lease::close);
    return free;
  }

  /** Solr ends a request a moment after the client has its response. */
  private static void awaitAllFree() throws InterruptedException {
    // The largest lane has three quarters, give or take rounding.
    long all = MemoryGate.JVM.mostBytes() * 4 / 3 - 4;
    for (int tries = 0; tries < 500 && free() < all; tries++) {
      Thread.sleep(20);
    }
    assertThat(free()).isGreaterThanOrEqualTo(all);
  }

  @ParameterizedTest
  @ValueSource(strings = {"one", "two"})
  void aResponseIsWrittenWithinALeaseEvenFromTheCache(String collection)
      throws InterruptedException {
    search(collection);
    awaitAllFree();
    long before = free();
    AtomicLong whileWriting = new AtomicLong();
    Meddler.step =
        rb -> {
          if (!rb.req.getParams().getBool("isShard", false)) {
            rb.rsp.add(
                "free", Stream.generate(() -> whileWriting.getAndSet(free())).limit(1).iterator());
          }
        };
    int chars = search(collection).clusters().toString().length();
    assertThat(whileWriting.get()).isBetween(1L, before - (long) Character.BYTES * chars);
    awaitAllFree();
  }

  @ParameterizedTest
  @ValueSource(strings = {"one", "two"})
  void aCachedAnswerWaitsForMemoryToo(String collection) throws InterruptedException {
    search(collection);
    awaitAllFree();
    List<MemoryGate.Lease> all = takeAll();
    try {
      Answer answer = search(collection, "timeAllowed=500");
      assertThat(answer.isPartial()).isTrue();
      assertThat(answer.clusters()).isNullOrEmpty();
    } finally {
      all.forEach(MemoryGate.Lease::close);
    }
  }

  @Test
  void aSearchThatFailsOnTheShardsGivesItsMemoryBack() throws InterruptedException {
    Meddler.step =
        rb -> {
          if (rb.req.getParams().getBool("isShard", false)) {
            throw new SolrException(SolrException.ErrorCode.BAD_REQUEST, "Failed on purpose");
          }
        };
    assertThatThrownBy(() -> search("two")).hasMessageContaining("Failed on purpose");
    awaitAllFree();
  }
}
