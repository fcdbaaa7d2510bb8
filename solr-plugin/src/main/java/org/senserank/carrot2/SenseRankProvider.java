package org.senserank.carrot2;

import org.carrot2.clustering.ClusteringAlgorithmProvider;
import org.senserank.Algorithm;

/** Offers {@link SenseRankClusteringAlgorithm} to the service loader. */
public final class SenseRankProvider implements ClusteringAlgorithmProvider {
  @Override
  public String name() {
    return Algorithm.SENSE_RANK.key();
  }

  @Override
  public SenseRankClusteringAlgorithm get() {
    return new SenseRankClusteringAlgorithm();
  }
}
