package org.senserank.internal.labels;

import java.util.BitSet;

/** The results that hold a label, and how far each is about it. */
final class Holders {
  static final Holders NONE = new Holders(0);

  /** The part of precision that goes by aboutness; the rest counts the holders. */
  private static final float BY_ABOUTNESS = 0.7f;

  /** What a phrase gains if all its members have it in their titles, which a visitor reads. */
  private static final float IN_TITLES = 0.75f;

  /** Up to this many mentions in a member make a phrase more prominent. */
  private static final float MOST_REPEATS = 3;

  /** The members' places from the start, and from the end the other results that are about it. */
  private final int[] holders;

  private final float[] aboutness;
  private int members;
  private int outsiders;
  private int followers;
  private float inside;
  private float outside;
  private float weight;
  private int memberMentions;
  private int titles;

  Holders(int most) {
    holders = new int[most];
    aboutness = new float[most];
  }

  static Holders of(Phrase phrase, KeyTerms cluster) {
    Mentions mentions = cluster.mentions();
    Holders holders = new Holders(phrase.occurrences());
    int occurrence = 0;
    while (occurrence < phrase.occurrences()) {
      int first = occurrence;
      int hit = mentions.hit(phrase.keyToken(first));
      float weight = 0;
      do {
        weight += mentions.weight(phrase.keyToken(occurrence++));
      } while (occurrence < phrase.occurrences()
          && mentions.hit(phrase.keyToken(occurrence)) == hit);
      holders.add(hit, cluster.place(hit), Mentions.aboutness(weight));
      if (cluster.isMember(hit)) {
        holders.weight += weight;
        holders.memberMentions += occurrence - first;
        holders.titles += phrase.keyToken(first) < mentions.titleEnd(hit) ? 1 : 0;
      }
    }
    return holders;
  }

  void add(int hit, int place, float about) {
    if (place != KeyTerms.OUTSIDE) {
      holders[members] = place;
      aboutness[members++] = about;
      inside += about;
    } else {
      outsiders++;
      outside += about;
      if (about == 1) {
        holders[holders.length - ++followers] = hit;
      }
    }
  }

  int memberCount() {
    return members;
  }

  /** The place in the cluster of the n-th member that holds the label. */
  int place(int nth) {
    return holders[nth];
  }

  float aboutness(int nth) {
    return aboutness[nth];
  }

  /** The members' aboutness, added up. */
  float inside() {
    return inside;
  }

  float meanAboutness() {
    return inside / members;
  }

  /** The weights of the members' mentions, added up. */
  float weight() {
    return weight;
  }

  /** From 1 up, as members repeat a phrase and have it in their titles. */
  float prominence() {
    float repeats = Math.min(MOST_REPEATS, (float) memberMentions / members);
    return (1 + IN_TITLES * titles / members) * (float) Math.sqrt(Math.sqrt(repeats));
  }

  /** Adds the results outside the cluster that are fully about the label. */
  void addFollowersTo(BitSet hits) {
    for (int nth = 1; nth <= followers; nth++) {
      hits.set(holders[holders.length - nth]);
    }
  }

  /** The share of the holders that are members. Passing mentions count less, but they count. */
  float precision() {
    if (members == 0) {
      return 0;
    }
    float byCount = (float) members / (members + outsiders);
    return BY_ABOUTNESS * inside / (inside + outside) + (1 - BY_ABOUTNESS) * byCount;
  }
}
