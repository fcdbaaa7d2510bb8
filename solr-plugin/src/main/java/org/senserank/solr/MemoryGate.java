package org.senserank.solr;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.solr.common.SolrException;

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
  private static final int POLL_MILLIS = 20;

  private final long capacity;

  /**
   * Not a fair semaphore, whose waiter would lose its place each time that it checks its limits.
   */
  private final Queue<Object> line = new ArrayDeque<>();

  private long free;

  MemoryGate(long bytes) {
    capacity = bytes;
    free = bytes;
  }

  /**
   * Waits for room, first come first served. A request that is larger than all of it runs alone.
   *
   * @param checkpoint is run while waiting, and may end the wait by throwing
   * @return what to run, once or more, to give the room back, if any was taken
   */
  Optional<Runnable> reserve(int results, int charsEach, Runnable checkpoint) {
    if (results <= FEW_RESULTS) {
      return Optional.empty();
    }
    long needed =
        Math.min(capacity, results * (BYTES_PER_RESULT + (long) BYTES_PER_CHAR * charsEach));
    take(needed, checkpoint);
    AtomicLong taken = new AtomicLong(needed);
    return Optional.of(() -> giveBack(taken.getAndSet(0)));
  }

  private synchronized void take(long bytes, Runnable checkpoint) {
    Object ticket = new Object();
    line.add(ticket);
    try {
      while (!ticket.equals(line.peek()) || free < bytes) {
        checkpoint.run();
        wait(POLL_MILLIS);
      }
      free -= bytes;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new SolrException(
          SolrException.ErrorCode.SERVICE_UNAVAILABLE,
          "Interrupted while waiting for memory to cluster in",
          e);
    } finally {
      line.remove(ticket);
      notifyAll();
    }
  }

  private synchronized void giveBack(long bytes) {
    free += bytes;
    notifyAll();
  }
}
