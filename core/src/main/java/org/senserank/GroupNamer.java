package org.senserank;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.senserank.NamedGroups.Group;
import org.senserank.internal.labels.Labeller;
import org.senserank.internal.math.Indexes;
import org.senserank.internal.senses.Partition;

/** Names the groups of one level, and reshapes those that their labels are not true of. */
final class GroupNamer {
  /** A group of up to this size is shown only under a true name. */
  private static final int MOST_IN_SMALL_GROUP = 7;

  /** What that name's worth, times the group's mean strength, must come to. */
  private static final float LEAST_WORTH = 0.8f;

  /** A larger group needs labels that hold for this share of it, unless it is firm. */
  private static final float LEAST_COVERAGE = 0.5f;

  /** From this mean strength on, a group is one sense even if its members share few words. */
  private static final float FIRM = 0.51f;

  // Articles have most common words by chance. If the labels name less than this share of them,
  // only a group that is beyond doubt stays.
  private static final float LEAST_NAMED = 0.3f;
  private static final float BEYOND_DOUBT = 0.7f;

  // A group with less than this share of the items needs one label that half of it is about.
  private static final float MINOR_GROUP = 0.22f;

  private static final float MAIN_LABEL = 0.5f;

  /** A member under this strength leaves if none of its group's labels holds for it. */
  private static final float WEAK = 0.42f;

  /** It must be weak for its group too: in a long list, most members have just the mean. */
  private static final float BELOW_MEAN = 0.99f;

  /** Under this strength it leaves too, if another group's label does. */
  private static final float SURE = 0.6f;

  /** The strength of an item that only a label ties to its group. */
  private static final float BY_LABEL = 0.5f;

  /** So large a share of strays is searched for parts that a label holds for. */
  private static final float MANY_STRAYS = 0.2f;

  /** A group that waits for its name. One that a label made is not divided again. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Pending(int[] items, boolean byLabel) {}

  /** A group's labels, the hits that they hold for, and the strength under which others leave. */
  private record Name(List<String> labels, BitSet holders, float weak) {}

  private final Labeller labeller;

  /** Null unless the items are long articles. */
  private final @Nullable ArticleSplits articles;

  private final int[] hitsByItem;
  private final int[] groups;
  private final float[] strengths;
  private final List<Name> names = new ArrayList<>();
  private final Queue<Pending> largestFirst =
      new PriorityQueue<>(
          Comparator.<Pending>comparingInt(group -> -group.items.length)
              .thenComparingInt(group -> group.items[0]));

  GroupNamer(
      Partition found, int[] hitsByItem, Labeller labeller, @Nullable ArticleSplits articles) {
    this.labeller = labeller;
    this.articles = articles;
    this.hitsByItem = hitsByItem;
    groups = new int[hitsByItem.length];
    strengths = new float[hitsByItem.length];
    for (int item = 0; item < groups.length; item++) {
      groups[item] = Partition.NONE;
      strengths[item] = found.group(item) == Partition.NONE ? BY_LABEL : found.strength(item);
    }
    for (int[] items : found.members()) {
      largestFirst.add(new Pending(items, false));
    }
  }

  /** Without {@code reshape}, the groups stay as they were found, whatever their labels. */
  NamedGroups name(boolean reshape, Options options) {
    namePending(reshape);
    if (reshape) {
      followLabels();
      int[] strays = Indexes.where(groups.length, item -> groups[item] == Partition.NONE);
      if (strays.length >= MANY_STRAYS * groups.length) {
        addParts(strays, labeller.partsOf(Indexes.pick(hitsByItem, strays)), true);
        namePending(true);
      }
    }
    Partition shown = new Partition(groups, strengths, options.minSize(), options.maxClusters());
    List<Group> named = new ArrayList<>();
    for (int[] items : shown.members()) {
      List<String> labels = names.get(groups[items[0]]).labels();
      named.add(
          new Group(labels, Indexes.pick(hitsByItem, items), shown.strengths(items), List.of()));
    }
    return new NamedGroups(shown, named);
  }

  private void namePending(boolean reshape) {
    while (!largestFirst.isEmpty()) {
      Pending group = largestFirst.remove();
      int[] members = Indexes.pick(hitsByItem, group.items);
      Labeller.Naming naming = labeller.name(members);
      float strength = meanStrength(group.items);
      List<int[]> split =
          reshape && articles != null && !group.byLabel
              ? articles.of(members, groups.length, strength, naming)
              : List.of();
      if (!split.isEmpty()) {
        addParts(group.items, split, false);
      } else if (!reshape || isWorthShowing(group.items, strength, naming)) {
        for (int item : group.items) {
          groups[item] = names.size();
        }
        names.add(
            new Name(naming.labels(), naming.holders(), Math.min(WEAK, BELOW_MEAN * strength)));
      } else if (!group.byLabel && group.items.length > 2) {
        addParts(group.items, naming.parts(), true);
      }
    }
  }

  private void addParts(int[] items, List<int[]> parts, boolean byLabel) {
    parts.forEach(places -> largestFirst.add(new Pending(Indexes.pick(items, places), byLabel)));
  }

  private float meanStrength(int[] items) {
    float strength = 0;
    for (int item : items) {
      strength += strengths[item] / items.length;
    }
    return strength;
  }

  private boolean isWorthShowing(int[] items, float strength, Labeller.Naming naming) {
    // Dividing a small group parts few pairs, so the smaller it is, the firmer it must be.
    float margin = MINOR_GROUP - (float) items.length / groups.length;
    boolean mixed = margin > 0 && naming.firstLabelShare() < MAIN_LABEL && strength < FIRM + margin;
    if (mixed
        || (naming.coverage() < LEAST_COVERAGE && strength < FIRM)
        || (articles != null && naming.namedShare() < LEAST_NAMED && strength < BEYOND_DOUBT)) {
      return false;
    }
    return items.length > MOST_IN_SMALL_GROUP || naming.worth() * strength >= LEAST_WORTH;
  }

  /** Moves the unsure items that their own group's labels do not hold for. */
  private void followLabels() {
    for (int item = 0; item < groups.length; item++) {
      int own = groups[item];
      if (own != Partition.NONE && (strengths[item] >= SURE || holds(own, item))) {
        continue;
      }
      int other = 0;
      while (other < names.size() && !holds(other, item)) {
        other++;
      }
      if (other < names.size()) {
        groups[item] = other;
        strengths[item] = BY_LABEL;
      } else if (own != Partition.NONE && strengths[item] < names.get(own).weak()) {
        groups[item] = Partition.NONE;
      }
    }
  }

  private boolean holds(int group, int item) {
    return names.get(group).holders().get(hitsByItem[item]);
  }
}
