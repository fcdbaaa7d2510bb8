package org.senserank.solr.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.apache.solr.common.SolrException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.senserank.Algorithm;
import org.senserank.SearchResult;
import org.senserank.SenseModel;
import org.senserank.solr.algorithm.Clusterer;
import org.senserank.solr.algorithm.SenseClusterer;
import org.senserank.solr.memory.MemoryGate;
import org.senserank.solr.read.Hit;
import org.senserank.solr.read.Volume;

@Timeout(30)
class WindowLoaderTest {
  private static final int HITS = 200;
  private static final SearchResult SNIPPET = SearchResult.of("id", "a few words");

  private final MemoryGate gate = new MemoryGate(40 << 20, 10);
  private final Clusterer clusterer =
      new SenseClusterer(Algorithm.SENSE_RANK, Function.identity(), SenseModel.shipped(), null);
  private final CompletableFuture<Void> waiting = new CompletableFuture<>();
  private long mostRead;

  private Hit[] load(SearchResult each, MemoryGate.Lease lease) throws IOException {
    HitSource source =
        (window, bytes) -> {
          Volume read = Volume.NONE;
          for (int rank = 0; rank < window.length; rank++) {
            if (window[rank] == null) {
              if (read.exceeds(bytes)) {
                return false;
              }
              window[rank] = new Hit(each, List.of("text"), null);
              read = read.plus(window[rank]);
              mostRead = Math.max(mostRead, rank + 1);
            }
          }
          return true;
        };
    return new WindowLoader(clusterer, gate, new AtomicLong(), "rows", () -> waiting.complete(null))
        .load(source, HITS, lease);
  }

  private long leaseFor(SearchResult each) throws IOException {
    try (MemoryGate.Lease lease = gate.lease()) {
      assertThat(load(each, lease)).hasSize(HITS).doesNotContainNull();
      return lease.bytes();
    }
  }

  @Test
  void theLeaseCoversTextLinksAndVectors() throws IOException {
    long least = leaseFor(SNIPPET);
    assertThat(least).isLessThan(3 << 20);
    assertThat(leaseFor(SearchResult.of("id", "a".repeat(10_000))))
        .isGreaterThan(least + 10_000_000);
    assertThat(leaseFor(SearchResult.of("id", "豹".repeat(1000)))).isGreaterThan(least + 10_000_000);
    assertThat(leaseFor(SNIPPET.withLinks(Collections.nCopies(500, "link"))))
        .isGreaterThan(least + 10_000_000);
    assertThat(leaseFor(SNIPPET.withVector(new float[4096]))).isGreaterThan(least + 10_000_000);
  }

  @Test
  void whatCanNeverFitIsRefusedBeforeItIsAllRead() {
    assertThatThrownBy(() -> leaseFor(SearchResult.of("id", "a".repeat(200_000))))
        .isInstanceOfSatisfying(SolrException.class, e -> assertThat(e.code()).isEqualTo(400))
        .hasMessageContainingAll("200 results", "allows one request 30 MB", "Lower rows");
    assertThat(mostRead).isLessThan(HITS / 2);
  }

  @Test
  void aRequestThatOutgrowsTheFreeMemoryWaitsWithNothingInHand() throws Exception {
    MemoryGate.Lease other = gate.lease();
    other.await(gate.mostBytes(), () -> {});
    MemoryGate.Lease lease = gate.lease();
    CompletableFuture<Long> heldWhileWaiting =
        waiting.thenApply(
            ignored -> {
              other.close();
              return lease.bytes();
            });
    assertThat(load(SearchResult.of("id", "a".repeat(15_000)), lease)).doesNotContainNull();
    assertThat(heldWhileWaiting.get()).isZero();
  }
}
