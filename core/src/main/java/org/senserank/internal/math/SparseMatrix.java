package org.senserank.internal.math;

/** A matrix in compressed sparse rows. */
public final class SparseMatrix {
  public final int[] starts;
  public final int[] columns;
  public final float[] values;

  public SparseMatrix(int rows, int entries) {
    starts = new int[rows + 1];
    columns = new int[entries];
    values = new float[entries];
  }

  public int rows() {
    return starts.length - 1;
  }

  public float squaredLength(int row) {
    float sum = 0;
    for (int entry = starts[row]; entry < starts[row + 1]; entry++) {
      sum += values[entry] * values[entry];
    }
    return sum;
  }

  public void scaleRow(int row, float factor) {
    for (int entry = starts[row]; entry < starts[row + 1]; entry++) {
      values[entry] *= factor;
    }
  }

  public SparseMatrix transposed(int columnCount) {
    SparseMatrix flipped = new SparseMatrix(columnCount, columns.length);
    for (int column : columns) {
      flipped.starts[column + 1]++;
    }
    for (int column = 0; column < columnCount; column++) {
      flipped.starts[column + 1] += flipped.starts[column];
    }
    int[] next = flipped.starts.clone();
    for (int row = 0; row < rows(); row++) {
      for (int entry = starts[row]; entry < starts[row + 1]; entry++) {
        int at = next[columns[entry]]++;
        flipped.columns[at] = row;
        flipped.values[at] = values[entry];
      }
    }
    return flipped;
  }

  /** Adds this matrix times {@code in} to {@code out}, {@link Affinity#LANES} columns at a time. */
  public void addProduct(float[] in, float[] out, int width) {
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
