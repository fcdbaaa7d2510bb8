package org.senserank.internal.labels;

import com.carrotsearch.hppc.FloatArrayList;
import com.carrotsearch.hppc.IntArrayList;
import java.util.BitSet;

/** The results that hold a label, and how far each is about it. */
final class Holders {
  /** The part of precision that goes by aboutness; the rest counts the holders. */
  private static final float BY_ABOUTNESS = 0.7f;

  private final IntArrayList members = new IntArrayList();
  private final FloatArrayList aboutness = new FloatArrayList();
  private float inside;
  private float outside;
  private int outsiders;

  static Holders of(Phrase phrase, KeyTerms cluster) {
    Mentions mentions = cluster.mentions();
    Holders holders = new Holders();
    int occurrence = 0;
    while (occurrence < phrase.occurrences()) {
      int hit = mentions.hit(phrase.keyToken(occurrence));
      float weight = 0;
      while (occurrence < phrase.occurrences()
          && mentions.hit(phrase.keyToken(occurrence)) == hit) {
        weight += mentions.weight(phrase.keyToken(occurrence++));
      }
      holders.add(hit, cluster.isMember(hit), Mentions.aboutness(weight));
    }
    return holders;
  }

  void add(int hit, boolean isMember, float about) {
    if (isMember) {
      members.add(hit);
      aboutness.add(about);
      inside += about;
    } else {
      outsiders++;
      outside += about;
    }
  }

  int memberCount() {
    return members.size();
  }

  /** The members' aboutness, added up. */
  float inside() {
    return inside;
  }

  /** The same for some of the members. */
  float inside(BitSet part) {
    float sum = 0;
    for (int i = 0; i < members.size(); i++) {
      sum += part.get(members.get(i)) ? aboutness.get(i) : 0;
    }
    return sum;
  }

  float meanAboutness() {
    return inside / members.size();
  }

  int countIn(BitSet part) {
    int count = 0;
    for (int i = 0; i < members.size(); i++) {
      count += part.get(members.get(i)) ? 1 : 0;
    }
    return count;
  }

  void removeFrom(BitSet part) {
    for (int i = 0; i < members.size(); i++) {
      part.clear(members.get(i));
    }
  }

  /** The share of the holders that are members. Passing mentions count less, but they count. */
  float precision() {
    float byCount = (float) members.size() / (members.size() + outsiders);
    return BY_ABOUTNESS * inside / (inside + outside) + (1 - BY_ABOUTNESS) * byCount;
  }
}
