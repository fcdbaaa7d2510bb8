package org.senserank.solr.search;

import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.solr.common.SolrException;
import org.jspecify.annotations.Nullable;
import org.senserank.solr.algorithm.Clusterer;
import org.senserank.solr.memory.MemoryGate;
import org.senserank.solr.params.BadParameter;
import org.senserank.solr.params.Parameter;
import org.senserank.solr.read.Hit;
import org.senserank.solr.read.Volume;

/**
 * Reads a search's hits within a lease of memory, and leaves the lease large enough to cluster
 * them. Their size is not known beforehand, so the lease starts as a guess and follows what is
 * read.
 *
 * @param sizeParameter the parameter that set the number of hits
 */
record WindowLoader(
    Clusterer clusterer,
    MemoryGate gate,
    AtomicLong lastBytesPerHit,
    String sizeParameter,
    Runnable checkpoint) {
  private static final long LEAST_GUESS = 1 << 20;
  private static final long LEAST_GUESS_PER_HIT = 8000;

  /** The rest of a lease is for the copies that are made while reading or receiving. */
  private static final int READ_SHARE = 2;

  @Nullable Hit[] load(HitSource source, int size, MemoryGate.Lease lease) throws IOException {
    @Nullable Hit[] window = new Hit[size];
    if (size == 0) {
      return window;
    }
    long guess = LEAST_GUESS + size * Math.max(LEAST_GUESS_PER_HIT, lastBytesPerHit.get());
    // A wrong guess must not put a small request in line behind large ones.
    lease.await(Math.min(guess, gate.mostSmallBytes()), checkpoint);
    Volume read = Volume.NONE;
    while (true) {
      boolean done = source.read(window, lease.bytes() / READ_SHARE - read.bytes());
      read = volumeOf(window);
      long needed = read.bytes() + clusterer.workingBytes(read);
      long forAll = needed / Math.max(1, read.hits()) * size;
      if (needed > gate.mostBytes()) {
        throw tooLarge(size, done ? needed : forAll);
      }
      long wanted = done ? needed : Math.min(gate.mostBytes(), Math.max(lease.bytes(), forAll));
      if (!lease.tryResize(wanted)) {
        // Waiting with the hits in hand could leave every request waiting for the others.
        Arrays.fill(window, null);
        read = Volume.NONE;
        lease.await(wanted, checkpoint);
      } else if (done) {
        lastBytesPerHit.set(needed / size);
        return window;
      }
    }
  }

  private static Volume volumeOf(@Nullable Hit[] window) {
    Volume volume = Volume.NONE;
    for (Hit hit : window) {
      volume = hit == null ? volume : volume.plus(hit);
    }
    return volume;
  }

  private SolrException tooLarge(int size, long bytes) {
    return BadParameter.because(
        "Clustering these "
            + size
            + " results with "
            + clusterer.name()
            + " needs about "
            + (bytes >> 20)
            + " MB, but this heap allows one request "
            + (gate.mostBytes() >> 20)
            + " MB. Lower "
            + sizeParameter
            + " or "
            + Parameter.MAX_CHARS.key
            + ", read fewer fields, or give Solr a larger heap");
  }
}
