package org.senserank.internal.senses;

import org.senserank.internal.analysis.Hits;
import org.senserank.internal.math.Dense;
import org.senserank.internal.math.Embedding;
import org.senserank.internal.math.Network;

/**
 * What the model is told about each pair of a sample. Pairs are numbered row by row below the
 * diagonal: (1, 0), (2, 0), (2, 1) and so on. A change here needs a new version of the model file.
 */
public final class PairFeatures {
  /** The direct affinity: as it is, and against the list's mean. */
  private static final int DIRECT = 0;

  private static final int RELATIVE = 1;

  /** The cosine in each embedding: as it is, and with the mean point taken out. */
  private static final int NEAR = 2;

  private static final int NEAR_CENTRED = 3;
  private static final int FAR = 4;
  private static final int FAR_CENTRED = 5;

  /** The mean far cosine of the pair's less typical result, and of its more typical one. */
  private static final int LESS_TYPICAL = 6;

  private static final int MORE_TYPICAL = 7;

  private static final int PAIR_INPUTS = 8;
  static final int LIST_INPUTS = 6;
  public static final int INPUTS = PAIR_INPUTS + LIST_INPUTS;

  /** A point this close to the mean point has no direction from it. */
  private static final float LEAST_CENTRED_SQUARE = 1e-4f;

  /** The relative affinity is a half at so many times the mean. */
  private static final float RELATIVE_SCALE = 3;

  /** The list's shortness is a half at this length. */
  private static final float SHORT_LIST = 16;

  private final int size;
  private final int loners;
  private final float[][] columns;
  private final float[] list;

  private PairFeatures(Sample sample, float[][] columns, float[] list) {
    size = sample.size();
    loners = sample.loners();
    this.columns = columns;
    this.list = list;
  }

  static PairFeatures of(Sample sample, Embedding embedding, Hits hits) {
    int size = sample.size();
    float[][] columns = new float[PAIR_INPUTS][size * (size - 1) / 2];
    flatten(sample.affinity(), columns[DIRECT]);
    rescale(columns[DIRECT], columns[RELATIVE]);
    flatten(embedding.near(), columns[NEAR]);
    flatten(embedding.far(), columns[FAR]);
    float[] typicalities = Dense.rowMeans(embedding.far());
    centre(columns[NEAR], Dense.rowMeans(embedding.near()), columns[NEAR_CENTRED]);
    centre(columns[FAR], typicalities, columns[FAR_CENTRED]);
    int pair = 0;
    for (int a = 1; a < size; a++) {
      for (int b = 0; b < a; b++, pair++) {
        float middle = (typicalities[a] + typicalities[b]) / 2;
        float halfGap = Math.abs(typicalities[a] - typicalities[b]) / 2;
        columns[LESS_TYPICAL][pair] = middle - halfGap;
        columns[MORE_TYPICAL][pair] = middle + halfGap;
      }
    }
    float[] contrasts = columns[NEAR_CENTRED];
    float spread =
        (float) Math.sqrt(Dense.dot(contrasts, contrasts) / Math.max(1, contrasts.length));
    float[] list = {
      Dense.mean(typicalities),
      spread,
      hits.fullPageShare(),
      SHORT_LIST / (SHORT_LIST + size),
      hits.sites().variety(),
      sample.textShare()
    };
    return new PairFeatures(sample, columns, list);
  }

  private static void flatten(float[][] symmetric, float[] pairs) {
    for (int a = 1; a < symmetric.length; a++) {
      System.arraycopy(symmetric[a], 0, pairs, pairOf(a, 0), a);
    }
  }

  private static void rescale(float[] direct, float[] relative) {
    float usual = RELATIVE_SCALE * Dense.mean(direct);
    for (int pair = 0; pair < direct.length; pair++) {
      relative[pair] = direct[pair] / (direct[pair] + usual);
    }
    for (int pair = 0; pair < direct.length; pair++) {
      direct[pair] = (float) Math.sqrt(direct[pair]);
    }
  }

  /** The cosines of unit points after their mean is taken out follow from the cosines before. */
  private static void centre(float[] cosines, float[] means, float[] centred) {
    float meanOfAll = Dense.mean(means);
    float[] scales = new float[means.length];
    for (int a = 0; a < means.length; a++) {
      scales[a] =
          (float) (1 / Math.sqrt(Math.max(LEAST_CENTRED_SQUARE, 1 - 2 * means[a] + meanOfAll)));
    }
    int pair = 0;
    for (int a = 1; a < means.length; a++) {
      float shift = meanOfAll - means[a];
      for (int b = 0; b < a; b++, pair++) {
        centred[pair] = (cosines[pair] + shift - means[b]) * scales[a] * scales[b];
      }
    }
  }

  /** The number of the pair of a and b, where b is below a. */
  public static int pairOf(int a, int b) {
    return a * (a - 1) / 2 + b;
  }

  /** All the model's inputs for one pair. */
  public float[] inputs(int pair) {
    float[] inputs = new float[INPUTS];
    for (int input = 0; input < PAIR_INPUTS; input++) {
      inputs[input] = columns[input][pair];
    }
    System.arraycopy(list, 0, inputs, PAIR_INPUTS, LIST_INPUTS);
    return inputs;
  }

  /** The mean of a pair's cosines in the two embeddings. */
  public float meanCosine(int pair) {
    return (columns[NEAR][pair] + columns[FAR][pair]) / 2;
  }

  /** The mean of {@link #meanCosine(int)} over all pairs. */
  float meanCosine() {
    return (Dense.mean(columns[NEAR]) + Dense.mean(columns[FAR])) / 2;
  }

  /** The mean direct affinity of the pairs within a group, and of all other pairs. */
  float[] meanAffinities(Partition groups) {
    // The column holds the square roots of the affinities.
    float[] roots = columns[DIRECT];
    float within = 0;
    int pairsWithin = 0;
    for (int[] members : groups.members()) {
      for (int a = 1; a < members.length; a++) {
        for (int b = 0; b < a; b++) {
          float root = roots[pairOf(members[a], members[b])];
          within += root * root;
        }
        pairsWithin += a;
      }
    }
    float others = Math.max(0, Dense.dot(roots, roots) - within);
    return new float[] {
      within / Math.max(1, pairsWithin), others / Math.max(1, roots.length - pairsWithin)
    };
  }

  /** See {@link Sample#loners}. */
  int loners() {
    return loners;
  }

  /** The inputs that describe the whole list. */
  float[] listInputs() {
    return list.clone();
  }

  /** For each pair, how likely the network finds it to belong together. The diagonal is zero. */
  float[][] chances(Network network) {
    float[] pairs = network.predict(columns, list, columns[DIRECT].length);
    for (int pair = 0; pair < pairs.length; pair++) {
      // The network may join results on prior odds alone, but a visitor would see no reason for it.
      pairs[pair] = columns[FAR][pair] > 0 ? pairs[pair] : 0;
    }
    float[][] chances = new float[size][size];
    for (int a = 1; a < size; a++) {
      System.arraycopy(pairs, pairOf(a, 0), chances[a], 0, a);
    }
    Dense.mirror(chances);
    return chances;
  }
}
