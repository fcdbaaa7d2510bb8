package org.senserank.internal.linkrank;

/** PRSim-k: results in order of rank, cut into parts as equal in size as ties allow. */
public final class PrSim {
  private PrSim() {}

  /**
   * Each result's part, from 0 for the lowest ranks; all -1 if no rank is known.
   *
   * @param ranks on any positive scale; anything but a positive, finite number is unknown
   * @param lowestRank what an unknown rank counts as; NaN for the lowest rank present
   */
  public static int[] cluster(double[] ranks, double lowestRank, int k) {
    SpectralClustering.requireGroups(k);
    RankLevels levels = new RankLevels(ranks, lowestRank);
    int[] parts = new int[levels.size()];
    int part = 0;
    int partSize = 0;
    int unplaced = ranks.length;
    for (int level = 0; level < parts.length; level++) {
      int partsToOpen = k - part - 1;
      // Each part aims at an equal share of what is left, so one large tie does not starve the
      // rest.
      double share = (double) unplaced / (partsToOpen + 1);
      boolean overshoots = partSize + levels.counts[level] / 2.0 > share;
      if (partSize > 0 && partsToOpen > 0 && (overshoots || parts.length - level <= partsToOpen)) {
        unplaced -= partSize;
        partSize = 0;
        part++;
      }
      parts[level] = part;
      partSize += levels.counts[level];
    }
    return levels.groupsOfResults(parts);
  }
}
