package org.senserank.solr;

import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.solr.common.SolrException;
import org.jspecify.annotations.Nullable;

/**
 * Makes large clusterings take turns, since limits on each request do not bound their sum. Shards
 * never wait here: their coordinator, which may be in the same JVM, has waited for them.
 */
final class MemoryGate {
  static final MemoryGate JVM = new MemoryGate(Runtime.getRuntime().maxMemory() / 3);

  /** Up to so many results need too little to be held up behind large requests. */
  private static final int FEW_RESULTS = 200;

  /** A snippet with its links and vector, and the algorithm's arrays. */
  private static final int BYTES_PER_RESULT = 10_000;

  private static final int BYTES_PER_CHAR = 3;
  private static final int UNIT_BYTES = 1 << 20;
  private static final int POLL_MILLIS = 10;

  private final int units;
  private final Semaphore free;

  MemoryGate(long bytes) {
    units = (int) Math.max(1, Math.min(Integer.MAX_VALUE, bytes / UNIT_BYTES));
    free = new Semaphore(units, true);
  }

  /**
   * Waits for room. A request that is larger than all of it runs alone.
   *
   * @param checkpoint if given, is run while waiting, and may end the wait by throwing
   * @return what to run, once or more, to give the room back, if any was taken
   */
  Optional<Runnable> reserve(int results, int charsEach, @Nullable Runnable checkpoint) {
    if (results <= FEW_RESULTS) {
      return Optional.empty();
    }
    long bytes = results * (BYTES_PER_RESULT + (long) BYTES_PER_CHAR * charsEach);
    int needed = (int) Math.min(units, bytes / UNIT_BYTES);
    try {
      if (checkpoint == null) {
        free.acquire(needed);
      } else {
        while (!free.tryAcquire(needed, POLL_MILLIS, TimeUnit.MILLISECONDS)) {
          checkpoint.run();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new SolrException(
          SolrException.ErrorCode.SERVICE_UNAVAILABLE,
          "Interrupted while waiting for memory to cluster in",
          e);
    }
    AtomicInteger taken = new AtomicInteger(needed);
    return Optional.of(() -> free.release(taken.getAndSet(0)));
  }
}
