package org.senserank.solr.search;

import java.io.Closeable;
import org.senserank.solr.memory.MemoryGate;
import org.senserank.solr.params.BadParameter;
import org.senserank.solr.params.Parameter;

/**
 * One request's lease, from the search for its hits until its response has been written. Sizes are
 * besides what it {@link #keep keeps}.
 */
final class RequestMemory implements Closeable {
  private final MemoryGate gate;
  private final MemoryGate.Lease lease;
  private final String algorithm;
  private final String sizeParameter;
  private final Runnable checkpoint;
  private long kept;

  /** Takes the parameter that sets the number of hits, and what ends a wait by throwing. */
  RequestMemory(MemoryGate gate, String algorithm, String sizeParameter, Runnable checkpoint) {
    this.gate = gate;
    this.algorithm = algorithm;
    this.sizeParameter = sizeParameter;
    this.checkpoint = checkpoint;
    lease = gate.lease();
  }

  /** Notes what the request holds from now on, even while it waits. */
  void keep(long bytes) {
    kept = bytes;
  }

  long bytes() {
    return lease.bytes() - kept;
  }

  long mostBytes() {
    return gate.mostBytes() - kept;
  }

  /** Changes its size if that takes no waiting. */
  boolean tryResize(long bytes) {
    return bytes <= mostBytes() && lease.tryResize(kept + bytes);
  }

  /** Changes its size, and waits if it must. */
  void resize(long bytes) {
    if (bytes > mostBytes()) {
      throw tooLarge(bytes);
    }
    if (!tryResize(bytes)) {
      lease.await(kept + bytes, kept, checkpoint);
    }
  }

  RuntimeException tooLarge(long bytes) {
    return BadParameter.because(
        "Clustering these results with "
            + algorithm
            + " needs about "
            + ((kept + bytes) >> 20)
            + " MB, but this heap allows one request "
            + (gate.mostBytes() >> 20)
            + " MB. Lower "
            + sizeParameter
            + " or "
            + Parameter.MAX_CHARS.key
            + ", read fewer fields, or give Solr a larger heap");
  }

  @Override
  public void close() {
    lease.close();
  }
}
