package org.senserank.internal.senses;

/**
 * Where merging stops. A group pulls on another with their average cosine, raised by its own share
 * of the points; so the cosine at which the tree is cut follows from each query's own groups.
 *
 * @param leastPull the pull under which two groups stay apart
 * @param sizeBonus how much a group that held every point would have its pull raised
 * @param fit the average cosine under which a point does not fit a group
 */
record Cut(float leastPull, float sizeBonus, float fit) {
  /** Senses are very unequal in size, and a dominant one is the most varied. */
  static final Cut SENSES = new Cut(0.45f, 2, 0.15f);

  /** Subtopics are more equal, and are judged on points from which their mean was taken. */
  static final Cut SUBTOPICS = new Cut(0.05f, 0, 0.05f);

  /** What a group's cosines are multiplied by. */
  float pull(int members, int points) {
    return 1 + sizeBonus * members / points;
  }
}
