package org.senserank.internal.analysis;

import java.util.Arrays;

/** Numbers 64-bit keys from 0 in the order that they first come, without boxing. */
public final class IdTable {
  private long[] keys;
  private int[] slots;
  private int shift;
  private int size;

  public IdTable(int expected) {
    int capacity = Integer.highestOneBit(Math.max(8, expected) * 2 - 1);
    keys = new long[capacity];
    slots = new int[capacity * 2];
    shift = Long.numberOfLeadingZeros(slots.length - 1L);
  }

  /** The key of a sequence with one more value at its end. The empty sequence has 0. */
  public static long extend(long key, int value) {
    long mixed = (key + value + 1) * 0x9E3779B97F4A7C15L;
    return mixed ^ (mixed >>> 29);
  }

  /** The key's number; a new key gets the next one. */
  public int add(long key) {
    int slot = slotOf(key);
    if (slots[slot] != 0) {
      return slots[slot] - 1;
    }
    if (size == keys.length) {
      grow();
      slot = slotOf(key);
    }
    keys[size] = key;
    slots[slot] = ++size;
    return size - 1;
  }

  /** The key's number, or -1. */
  public int find(long key) {
    return slots[slotOf(key)] - 1;
  }

  public int size() {
    return size;
  }

  private int slotOf(long key) {
    int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> shift);
    while (slots[slot] != 0 && keys[slots[slot] - 1] != key) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private void grow() {
    keys = Arrays.copyOf(keys, size * 2);
    slots = new int[size * 4];
    shift--;
    for (int id = 0; id < size; id++) {
      slots[slotOf(keys[id])] = id + 1;
    }
  }
}
