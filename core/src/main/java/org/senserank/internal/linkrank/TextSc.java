package org.senserank.internal.linkrank;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** TextSC: spectral clustering on the cosine of tf-idf vectors, weighted as scikit-learn does. */
public final class TextSc {
  private TextSc() {}

  /**
   * Each document's group; -1 for one that shares no term with any other.
   *
   * @param termCount one more than the highest term
   * @param documentStarts where each document starts in {@code terms}, and where the last one ends
   * @param terms the terms of all documents, each as often as it occurs
   * @param checkpoint is run every few milliseconds, and stops the work by throwing
   */
  public static int[] cluster(
      int termCount, int[] documentStarts, int[] terms, int k, long seed, Runnable checkpoint) {
    SpectralClustering.requireGroups(k);
    int[][] bags = new int[Math.max(0, documentStarts.length - 1)][];
    int[] frequency = new int[termCount];
    for (int document = 0; document < bags.length; document++) {
      int[] bag = Arrays.copyOfRange(terms, documentStarts[document], documentStarts[document + 1]);
      Arrays.sort(bag);
      for (int i = 0; i < bag.length; i++) {
        frequency[bag[i]] += i == 0 || bag[i] != bag[i - 1] ? 1 : 0;
      }
      bags[document] = bag;
      checkpoint.run();
    }

    Map<IntBuffer, Integer> rowOfBag = new HashMap<>();
    List<Row> rows = new ArrayList<>();
    int[] rowOf = new int[bags.length];
    int[] copies = new int[bags.length];
    Arrays.fill(rowOf, -1);
    for (int document = 0; document < bags.length; document++) {
      if (Arrays.stream(bags[document]).anyMatch(term -> frequency[term] > 1)) {
        int row = rowOfBag.computeIfAbsent(IntBuffer.wrap(bags[document]), bag -> rows.size());
        if (copies[row]++ == 0) {
          rows.add(new Row(bags[document], frequency, bags.length));
        }
        rowOf[document] = row;
      }
      checkpoint.run();
    }

    int[] groups =
        SpectralClustering.cluster(
            vector -> cosinesTimes(rows, termCount, vector),
            Arrays.copyOf(copies, rows.size()),
            k,
            seed,
            checkpoint);
    return Arrays.stream(rowOf).map(row -> row < 0 ? -1 : groups[row]).toArray();
  }

  /** X (X' v), which never forms the matrix of cosines. */
  private static double[] cosinesTimes(List<Row> rows, int termCount, double[] vector) {
    double[] byTerm = new double[termCount];
    double[] product = new double[vector.length];
    for (int i = 0; i < vector.length; i++) {
      rows.get(i).addTo(byTerm, vector[i]);
    }
    Arrays.setAll(product, i -> rows.get(i).dot(byTerm));
    return product;
  }

  /** A document's tf-idf vector, of length 1. */
  private static final class Row {
    private final int[] terms;
    private final double[] weights;

    Row(int[] bag, int[] frequency, int documents) {
      Map<Integer, Double> sums = new TreeMap<>();
      for (int term : bag) {
        sums.merge(term, 1 + Math.log((1.0 + documents) / (1 + frequency[term])), Double::sum);
      }
      double length = Math.sqrt(sums.values().stream().mapToDouble(sum -> sum * sum).sum());
      terms = sums.keySet().stream().mapToInt(Integer::intValue).toArray();
      weights = sums.values().stream().mapToDouble(sum -> sum / length).toArray();
    }

    void addTo(double[] byTerm, double factor) {
      for (int i = 0; i < terms.length && factor != 0; i++) {
        byTerm[terms[i]] += factor * weights[i];
      }
    }

    double dot(double[] byTerm) {
      double sum = 0;
      for (int i = 0; i < terms.length; i++) {
        sum += weights[i] * byTerm[terms[i]];
      }
      return sum;
    }
  }
}
