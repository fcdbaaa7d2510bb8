package org.senserank.internal.senses;

import com.google.common.primitives.Doubles;
import java.util.Arrays;
import org.senserank.internal.math.Dense;
import org.senserank.internal.math.Network;

/** A sample merged by average chance, and cut where the expected ARI is highest. */
public final class SampleGrouping {
  public static final int MEMBER_INPUTS = 5;
  public static final int LIST_INPUTS = PairFeatures.LIST_INPUTS + 8;

  /** If no cut is expected to score this, the pairs are all much alike and ARI is no guide. */
  private static final double LEAST_EXPECTED_ARI = 0.07;

  /** Such a list is one group if its points are this close, on average. */
  private static final double ONE_GROUP_COSINE = 0.5;

  /** The chance at which merging stops in a usual list. */
  private static final double USUAL_BREAK_EVEN = 0.44;

  /** A list's own break-even chance is an estimate, so it counts only this much. */
  private static final double OWN_SHARE = 0.5;

  /** The share of the highest expected ARI that a cut must reach. */
  private static final double NEAR_BEST = 0.9;

  /**
   * In the sample of a long list, a few points stand for many results. If they stay apart, a large
   * group takes those in. So groups of up to this share of it merge at a lower chance.
   */
  private static final float RARE_SENSE = 0.025f;

  private static final float RARE_SENSE_CHANCE = 0.3f;

  private final PairFeatures features;
  private final float[][] chances;
  private final float[] meanChances;
  private final Partition groups;
  private final float expectedAri;

  private SampleGrouping(
      PairFeatures features, float[][] chances, Partition groups, float expectedAri) {
    this.features = features;
    this.chances = chances;
    meanChances = Dense.rowMeans(chances);
    this.groups = groups;
    this.expectedAri = expectedAri;
  }

  /** So many groups, or as many as there seem to be for {@link Partition#AUTOMATIC}. */
  public static SampleGrouping of(PairFeatures features, Network pairs, int wanted) {
    float[][] chances = features.chances(pairs);
    Dendrogram tree = Dendrogram.of(chances);
    double[] aris = tree.expectedAris(features.loners());
    double bestAri = Doubles.max(aris);
    int cut =
        bestAri < LEAST_EXPECTED_ARI
            ? tree.mergesAbove(features.meanCosine() > ONE_GROUP_COSINE ? 0 : 0.5)
            : nearBest(aris, bestAri, tree.mergesAbove(breakEven(tree, bestAri)));
    Partition groups =
        wanted == Partition.AUTOMATIC
            ? Partition.of(
                tree.groupsAfter(cut, largestRareSense(chances.length), RARE_SENSE_CHANCE),
                2,
                Partition.MOST_GROUPS)
            : Partition.of(tree.groupsWithAtLeast(wanted), 1, wanted);
    return new SampleGrouping(features, chances, groups, (float) bestAri);
  }

  private static int largestRareSense(int sampled) {
    return sampled > Sample.LONGEST_WHOLE_LIST ? (int) (RARE_SENSE * sampled) : 0;
  }

  /** The cut nearest to this one that is expected to score nearly as well as the best. */
  private static int nearBest(double[] aris, double bestAri, int cut) {
    int nearest = -1;
    for (int merges = 0; merges < aris.length; merges++) {
      if (aris[merges] >= NEAR_BEST * bestAri
          && (nearest < 0 || Math.abs(merges - cut) < Math.abs(nearest - cut))) {
        nearest = merges;
      }
    }
    return nearest;
  }

  /**
   * At the best cut, a merge raises the expected ARI exactly if its average chance is above this.
   */
  private static double breakEven(Dendrogram tree, double bestAri) {
    double own = tree.meanChance() + bestAri * (0.5 - tree.meanChance());
    return OWN_SHARE * own + (1 - OWN_SHARE) * USUAL_BREAK_EVEN;
  }

  /** Its items are the places in the sample. */
  public Partition groups() {
    return groups;
  }

  /**
   * For each place in the sample, what tells how firmly it belongs to its group. Zeros for strays.
   */
  public float[][] memberInputs() {
    int size = chances.length;
    float[][] inputs = new float[size][MEMBER_INPUTS];

    for (int[] members : groups.members()) {
      float[] within = new float[members.length];
      for (int i = 0; i < members.length; i++) {
        for (int other : members) {
          within[i] += chances[members[i]][other];
        }
        within[i] /= Math.max(1, members.length - 1);
      }
      float cohesion = Dense.mean(within);
      for (int i = 0; i < members.length; i++) {
        inputs[members[i]] =
            new float[] {
              within[i],
              cohesion,
              meanChances[members[i]],
              (float) members.length / size,
              expectedAri
            };
      }
    }
    return inputs;
  }

  /** The groups, with each member as strong as the network estimates. */
  Partition withStrengths(Network members) {
    float[][] inputs = memberInputs();
    float[][] columns = inputs.length == 0 ? new float[MEMBER_INPUTS][0] : Dense.transposed(inputs);
    return groups.withStrengths(members.predict(columns, new float[0], inputs.length));
  }

  /** For each place in the sample, its mean chance with each group's other members. */
  float[][] chancesWithGroups() {
    float[][] means = new float[chances.length][groups.groupCount()];
    for (int place = 0; place < means.length; place++) {
      for (int other = 0; other < means.length; other++) {
        if (groups.group(other) != Partition.NONE) {
          means[place][groups.group(other)] += chances[place][other];
        }
      }
      for (int group = 0; group < groups.groupCount(); group++) {
        int others = groups.size(group) - (groups.group(place) == group ? 1 : 0);
        means[place][group] = others > 0 ? means[place][group] / others : 1;
      }
    }
    return means;
  }

  /** What tells whether the list holds several senses. */
  public float[] listInputs() {
    float[] inputs = Arrays.copyOf(features.listInputs(), LIST_INPUTS);
    float size = Math.max(1, chances.length);
    int at = PairFeatures.LIST_INPUTS;
    inputs[at++] = expectedAri;
    inputs[at++] = Dense.mean(meanChances);
    inputs[at++] = groups.groupCount() > 0 ? groups.size(0) / size : 0;
    inputs[at++] = groups.groupCount() > 1 ? groups.size(1) / size : 0;
    inputs[at++] = groups.strays().length / size;
    float[] affinities = features.meanAffinities(groups);
    inputs[at++] = (float) Math.sqrt(affinities[0]);
    inputs[at++] = (float) Math.sqrt(affinities[1]);
    inputs[at] =
        (float)
            Math.sqrt(affinities[1] / Math.max(Float.MIN_NORMAL, affinities[0] + affinities[1]));
    return inputs;
  }
}
