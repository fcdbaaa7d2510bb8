package org.senserank.internal.math;

/** A matrix in compressed sparse rows. */
public final class SparseMatrix {
  private final int[] starts;
  private final int[] columns;
  private final float[] values;
  private final int columnCount;

  /**
   * Takes over the arrays. Row r has the entries from {@code starts[r]} up to {@code starts[r +
   * 1]}.
   */
  public SparseMatrix(int[] starts, int[] columns, float[] values, int columnCount) {
    this.starts = starts;
    this.columns = columns;
    this.values = values;
    this.columnCount = columnCount;
  }

  private int rows() {
    return starts.length - 1;
  }

  float squaredLength(int row) {
    float sum = 0;
    for (int entry = starts[row]; entry < starts[row + 1]; entry++) {
      sum += values[entry] * values[entry];
    }
    return sum;
  }

  /** The transpose of the chosen rows. Its columns are their places, ascending in each row. */
  SparseMatrix transposed(int[] chosen) {
    int[] flippedStarts = new int[columnCount + 1];
    for (int row : chosen) {
      for (int entry = starts[row]; entry < starts[row + 1]; entry++) {
        flippedStarts[columns[entry] + 1]++;
      }
    }
    for (int column = 0; column < columnCount; column++) {
      flippedStarts[column + 1] += flippedStarts[column];
    }
    int[] places = new int[flippedStarts[columnCount]];
    float[] flippedValues = new float[places.length];
    int[] next = flippedStarts.clone();
    for (int place = 0; place < chosen.length; place++) {
      for (int entry = starts[chosen[place]]; entry < starts[chosen[place] + 1]; entry++) {
        int at = next[columns[entry]]++;
        places[at] = place;
        flippedValues[at] = values[entry];
      }
    }
    return new SparseMatrix(flippedStarts, places, flippedValues, chosen.length);
  }

  /** For each pair of entries in a row, adds their product at their columns, below the diagonal. */
  void addPairProducts(float[][] out) {
    for (int row = 0; row < rows(); row++) {
      int first = starts[row];
      for (int entry = first + 1; entry < starts[row + 1]; entry++) {
        float[] sums = out[columns[entry]];
        float value = values[entry];
        for (int earlier = first; earlier < entry; earlier++) {
          sums[columns[earlier]] += value * values[earlier];
        }
      }
    }
  }

  /** This matrix's transpose times a block that is mostly zeros. */
  float[] transposedProduct(float[] in, int width) {
    float[] out = new float[columnCount * width];
    for (int row = 0; row < rows(); row++) {
      for (int lane = 0; lane < width; lane++) {
        float weight = in[row * width + lane];
        for (int entry = starts[row]; weight != 0 && entry < starts[row + 1]; entry++) {
          out[columns[entry] * width + lane] += weight * values[entry];
        }
      }
    }
    return out;
  }

  /** Adds this matrix times {@code in} to {@code out}, {@link Affinity#LANES} columns at a time. */
  void addProduct(float[] in, float[] out, int width) {
    for (int row = 0; row < rows(); row++) {
      int from = starts[row];
      int to = starts[row + 1];
      for (int lane = 0; lane < width && from < to; lane += Affinity.LANES) {
        int at = row * width + lane;
        float s0 = out[at];
        float s1 = out[at + 1];
        float s2 = out[at + 2];
        float s3 = out[at + 3];
        float s4 = out[at + 4];
        float s5 = out[at + 5];
        float s6 = out[at + 6];
        float s7 = out[at + 7];
        for (int entry = from; entry < to; entry++) {
          float value = values[entry];
          int source = columns[entry] * width + lane;
          s0 += value * in[source];
          s1 += value * in[source + 1];
          s2 += value * in[source + 2];
          s3 += value * in[source + 3];
          s4 += value * in[source + 4];
          s5 += value * in[source + 5];
          s6 += value * in[source + 6];
          s7 += value * in[source + 7];
        }
        out[at] = s0;
        out[at + 1] = s1;
        out[at + 2] = s2;
        out[at + 3] = s3;
        out[at + 4] = s4;
        out[at + 5] = s5;
        out[at + 6] = s6;
        out[at + 7] = s7;
      }
    }
  }
}
