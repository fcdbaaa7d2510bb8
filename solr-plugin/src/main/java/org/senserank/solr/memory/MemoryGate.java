package org.senserank.solr.memory;

import java.util.Comparator;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.apache.solr.common.SolrException;

/**
 * Makes clusterings take turns, since limits on each request do not bound their sum.
 *
 * <p>A quarter of the memory is kept for small requests, and they have a line of their own, so a
 * large and slow request holds none of them up. A request holds no memory while it waits, so no two
 * can wait for each other. Shards never wait here: their coordinator has waited for them.
 */
public final class MemoryGate {
  private static final double HEAP_SHARE = 0.45;

  public static final MemoryGate JVM =
      new MemoryGate(
          (long) (HEAP_SHARE * Runtime.getRuntime().maxMemory()),
          Integer.getInteger("senserank.maxQueue", 256));

  /** How often a waiting request checks its limits. */
  private static final int POLL_MILLIS = 50;

  private final long capacity;
  private final int maxQueue;
  private final Lane small;
  private final Lane large;
  private long tickets;

  private static final class Lane {
    final long share;
    final NavigableSet<Lease> line = new TreeSet<>(Comparator.comparingLong(lease -> lease.ticket));
    long used;

    Lane(long share) {
      this.share = share;
    }
  }

  public MemoryGate(long bytes, int maxQueue) {
    capacity = bytes;
    this.maxQueue = maxQueue;
    small = new Lane(bytes / 4);
    large = new Lane(bytes - small.share);
  }

  /** The most that one request can have. */
  public long mostBytes() {
    return large.share;
  }

  /** The most that a request can have without waiting behind large ones. */
  public long mostSmallBytes() {
    return small.share;
  }

  /** A lease of no memory yet. It keeps its place in the line however often it waits. */
  public synchronized Lease lease() {
    return new Lease(tickets++);
  }

  private Lane laneFor(long bytes) {
    return bytes <= small.share ? small : large;
  }

  @SuppressWarnings("ReferenceEquality") // There are just the two lanes.
  private boolean fits(long bytes) {
    Lane lane = laneFor(bytes);
    // Small requests may use the large ones' share too, for as long as none of those wants it.
    boolean mayBorrow = lane == small && large.line.isEmpty();
    return small.used + large.used + bytes <= capacity
        && (mayBorrow || lane.used + bytes <= lane.share);
  }

  /** One request's memory. */
  public final class Lease implements AutoCloseable {
    private final long ticket;
    private long bytes;
    private boolean admitted;

    private Lease(long ticket) {
      this.ticket = ticket;
    }

    public long bytes() {
      return bytes;
    }

    /** Changes its size if that takes no waiting. */
    public boolean tryResize(long wanted) {
      synchronized (MemoryGate.this) {
        long before = bytes;
        set(0);
        boolean fits = wanted <= before || fits(wanted);
        set(fits ? wanted : before);
        return fits;
      }
    }

    /**
     * Gives back what it holds, and waits for this much.
     *
     * @param checkpoint is run while waiting, and may end the wait by throwing
     */
    public void await(long wanted, Runnable checkpoint) {
      synchronized (MemoryGate.this) {
        set(0);
        NavigableSet<Lease> line = laneFor(wanted).line;
        boolean isFull = small.line.size() + large.line.size() >= maxQueue;
        line.add(this);
        try {
          while (!equals(line.first()) || !fits(wanted)) {
            if (isFull && !admitted) {
              throw new SolrException(
                  SolrException.ErrorCode.TOO_MANY_REQUESTS,
                  "Too many requests are waiting for memory to cluster in; try again later");
            }
            checkpoint.run();
            MemoryGate.this.wait(POLL_MILLIS);
          }
          admitted = true;
          set(wanted);
        } catch (InterruptedException e) {
          Thread.currentThread().interrupt();
          throw new SolrException(
              SolrException.ErrorCode.SERVICE_UNAVAILABLE,
              "Interrupted while waiting for memory to cluster in",
              e);
        } finally {
          line.remove(this);
          MemoryGate.this.notifyAll();
        }
      }
    }

    private void set(long wanted) {
      laneFor(bytes).used -= bytes;
      bytes = wanted;
      laneFor(bytes).used += bytes;
      MemoryGate.this.notifyAll();
    }

    @Override
    public void close() {
      tryResize(0);
    }
  }
}
