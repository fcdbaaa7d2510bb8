package org.senserank.internal.analysis;

import java.util.Arrays;

/**
 * Numbers 64-bit keys from 0 in the order that they first come.
 *
 * <p>Half of a snippet's words are new, so a general map would mispredict a branch on every other
 * one. Here a new key takes the same path as a known one.
 */
public final class IdTable {
  /** So empty a table seldom needs a second probe. */
  private static final int SLOTS_PER_KEY = 4;

  /** A key's number plus 1, or 0 for an empty slot. */
  private int[] slots;

  /** By number plus 1. The first is the key that is sought, so an empty slot seems to hold it. */
  private long[] keys;

  private int shift;
  private int size;

  public IdTable(int expected) {
    keys = new long[Integer.highestOneBit(2 * Math.max(2, expected) - 1) + 1];
    slots = emptySlots();
  }

  /** The key of a sequence with one more value at its end. The empty sequence has 0. */
  public static long extend(long key, int value) {
    long mixed = (key + value + 1) * 0x9E3779B97F4A7C15L;
    return mixed ^ (mixed >>> 29);
  }

  /** The key's number; a new key gets the next one. */
  public int add(long key) {
    if (size + 1 == keys.length) {
      grow();
    }
    int slot = slotOf(key);
    int isNew = (slots[slot] - 1) >>> 31;
    size += isNew;
    int entry = slots[slot] + isNew * size;
    slots[slot] = entry;
    keys[entry] = key;
    return entry - 1;
  }

  /** The key's number, or -1. */
  public int find(long key) {
    return slots[slotOf(key)] - 1;
  }

  public int size() {
    return size;
  }

  private int slotOf(long key) {
    keys[0] = key;
    int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> shift);
    while (keys[slots[slot]] != key) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private int[] emptySlots() {
    int count = SLOTS_PER_KEY * (keys.length - 1);
    shift = Long.numberOfLeadingZeros(count - 1L);
    return new int[count];
  }

  private void grow() {
    keys = Arrays.copyOf(keys, 2 * size + 1);
    slots = emptySlots();
    for (int entry = 1; entry <= size; entry++) {
      slots[slotOf(keys[entry])] = entry;
    }
  }
}
