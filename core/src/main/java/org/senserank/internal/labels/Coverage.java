package org.senserank.internal.labels;

import java.util.Arrays;

/** How far each member of a cluster is about one of the labels that it has so far. */
final class Coverage {
  /** From this aboutness on, a label names a member. A passing mention in a page stays below. */
  private static final float NAMED = 0.3f;

  private final float[] aboutness;

  Coverage(int members) {
    aboutness = new float[members];
  }

  /** The aboutness that a further label would add. */
  float gain(Holders label) {
    float gain = 0;
    for (int nth = 0; nth < label.memberCount(); nth++) {
      gain += isNamed(label.place(nth)) ? 0 : label.aboutness(nth);
    }
    return gain;
  }

  /** Adds a label, and tells the places of the members that no earlier one named. */
  int[] add(Holders label) {
    int[] named = new int[label.memberCount()];
    int count = 0;
    for (int nth = 0; nth < named.length; nth++) {
      int place = label.place(nth);
      if (!isNamed(place) && label.aboutness(nth) >= NAMED) {
        named[count++] = place;
      }
      aboutness[place] = Math.max(aboutness[place], label.aboutness(nth));
    }
    return Arrays.copyOf(named, count);
  }

  boolean isNamed(int place) {
    return aboutness[place] >= NAMED;
  }

  /** Whether a member has one of the labels at all. */
  boolean holds(int place) {
    return aboutness[place] > 0;
  }

  /** The share of the members that one of the labels names. */
  float namedShare() {
    return shareFrom(NAMED);
  }

  /** The share of the members that have one of the labels at all. */
  float share() {
    return shareFrom(Float.MIN_VALUE);
  }

  private float shareFrom(float least) {
    int count = 0;
    for (float about : aboutness) {
      count += about >= least ? 1 : 0;
    }
    return (float) count / aboutness.length;
  }
}
