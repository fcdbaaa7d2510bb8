package org.senserank.internal.analysis;

import com.carrotsearch.hppc.LongIntHashMap;

/** Numbers 64-bit keys from 0 in the order that they first come. */
public final class IdTable {
  private final LongIntHashMap ids;

  public IdTable(int expected) {
    ids = new LongIntHashMap(expected, 0.5);
  }

  /** The key of a sequence with one more value at its end. The empty sequence has 0. */
  public static long extend(long key, int value) {
    long mixed = (key + value + 1) * 0x9E3779B97F4A7C15L;
    return mixed ^ (mixed >>> 29);
  }

  /** The key's number; a new key gets the next one. */
  public int add(long key) {
    int index = ids.indexOf(key);
    if (ids.indexExists(index)) {
      return ids.indexGet(index);
    }
    int id = ids.size();
    ids.indexInsert(index, key, id);
    return id;
  }

  /** The key's number, or -1. */
  public int find(long key) {
    return ids.getOrDefault(key, -1);
  }

  public int size() {
    return ids.size();
  }
}
