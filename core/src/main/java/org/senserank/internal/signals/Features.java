package org.senserank.internal.signals;

import org.jspecify.annotations.Nullable;
import org.senserank.internal.math.Affinity;

/** What one signal knows of each result. */
public interface Features {
  /**
   * The affinity among some of the results, judged by what sets them apart from each other.
   *
   * @param hits the results, which become rows 0, 1, 2 and so on
   * @return null if no two of them have anything in common
   */
  @Nullable Affinity among(int[] hits, float weight);
}
