package org.senserank.internal.analysis;

import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Recently analysed words, by the fingerprint of their text and language.
 *
 * <p>Every word of every result is looked up here, so this is a plain array: a general cache would
 * need a key object and its bookkeeping for each. One table for all languages bounds the memory, at
 * about 15 MB. It needs no lock: words are immutable, and a lost write only means that one is
 * analysed again.
 */
final class StemCache {
  private static final int SLOT_BITS = 17;

  /** A word may live in any of this many neighbouring slots, so that few words evict each other. */
  private static final int WAYS = 4;

  private static final @Nullable Word[] SLOTS = new Word[(1 << SLOT_BITS) + WAYS];

  private StemCache() {}

  /**
   * Brings the pieces' words into the processor's cache. Waiting for memory is most of a look-up's
   * cost, and a loop with nothing else in it waits for many at once.
   */
  static void prefetch(Pieces pieces) {
    long sum = 0;
    for (int piece = 0; piece < pieces.count(); piece++) {
      Word word = SLOTS[firstSlot(pieces.fingerprint(piece))];
      sum += word == null ? 0 : word.length() + word.stopLists();
    }
    pieces.prefetched = sum;
  }

  static @Nullable Word get(long source) {
    int first = firstSlot(source);
    for (int slot = first; slot < first + WAYS; slot++) {
      Word word = SLOTS[slot];
      if (word == null || word.source() == source) {
        return word;
      }
    }
    return null;
  }

  static void put(Word word) {
    int first = firstSlot(word.source());
    for (int slot = first; slot < first + WAYS; slot++) {
      if (SLOTS[slot] == null) {
        SLOTS[slot] = word;
        return;
      }
    }
    SLOTS[first + ThreadLocalRandom.current().nextInt(WAYS)] = word;
  }

  private static int firstSlot(long source) {
    return (int) (source >>> (Long.SIZE - SLOT_BITS));
  }
}
