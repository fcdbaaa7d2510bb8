package org.senserank;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.senserank.internal.labels.Labeller;
import org.senserank.internal.math.Indexes;
import org.senserank.internal.senses.Partition;

/**
 * Divides groups of long articles. These are grouped mostly by their subjects, not by what they
 * mean by the query, and so their groups can be broad.
 */
final class ArticleSplits {
  /** A group stays whole if more than this share of it is about its first label. */
  private static final float MAIN_LABEL = 0.5f;

  // Articles of less than this strength are split if this share of them qualify the query.
  private static final float ONE_SUBJECT = 0.76f;
  private static final float LEAST_QUALIFIED = 0.4f;

  // A lump is a group of this share of the articles, and at least so many.
  private static final float LUMP = 0.55f;
  private static final int SMALLEST_LUMP = 30;

  // It stays whole if this share of it is about its first label, or at this strength.
  private static final float LUMP_LABEL = 0.6f;
  private static final float FIRM_LUMP = 0.8f;

  private final Function<int[], Partition> subtopics;

  ArticleSplits(Function<int[], Partition> subtopics) {
    this.subtopics = subtopics;
  }

  /** The parts of a group among so many articles, as places in it; none if it stays whole. */
  List<int[]> of(int[] members, int articles, float strength, Labeller.Naming naming) {
    List<int[]> parts = List.of();
    if (strength < ONE_SUBJECT && naming.firstLabelShare() <= MAIN_LABEL) {
      parts = bySense(members.length, naming);
    }
    boolean isLump = members.length >= Math.max(SMALLEST_LUMP, LUMP * articles);
    if (parts.isEmpty()
        && isLump
        && strength < FIRM_LUMP
        && naming.firstLabelShare() <= LUMP_LABEL) {
      // A loose group of most of the articles narrows nothing.
      parts = List.of(subtopics.apply(members).members());
    }
    return parts.size() > 1 ? parts : List.of();
  }

  /** "Food chain" and "chain reaction" each get a part, and the other members stay together. */
  private static List<int[]> bySense(int members, Labeller.Naming naming) {
    List<int[]> senses = new ArrayList<>(naming.qualifiedParts());
    BitSet taken = new BitSet();
    senses.forEach(places -> Arrays.stream(places).forEach(taken::set));
    if (senses.size() < 2 || taken.cardinality() < LEAST_QUALIFIED * members) {
      return List.of();
    }
    int[] rest = Indexes.where(members, place -> !taken.get(place));
    if (rest.length > 1) {
      senses.add(rest);
    }
    return senses;
  }
}
