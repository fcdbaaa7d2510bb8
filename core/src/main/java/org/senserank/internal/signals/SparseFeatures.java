package org.senserank.internal.signals;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.senserank.internal.math.Affinity;
import org.senserank.internal.math.SparseAffinity;
import org.senserank.internal.math.SparseMatrix;

/** Rows in which few columns are set, such as a result's terms or links. Filled row by row. */
final class SparseFeatures implements Features {

  private final boolean normalise;
  private final int[] rowStarts;

  /** For each row, the sum of the squares of values that no other row can share. */
  private final float[] unshared;

  private int rows;
  private int columnCount;
  private int size;
  private int[] columns;
  private float[] values;

  /**
   * Makes room for the rows.
   *
   * @param normalise whether the rows' lengths vary, and are to be evened out
   */
  SparseFeatures(int rows, int expectedValues, boolean normalise) {
    this.normalise = normalise;
    rowStarts = new int[rows + 1];
    unshared = new float[rows];
    columns = new int[expectedValues + 1];
    values = new float[expectedValues + 1];
  }

  /** Sets a column of the current row, at most once. */
  void add(int column, float value) {
    if (size == columns.length) {
      columns = Arrays.copyOf(columns, size * 2);
      values = Arrays.copyOf(values, size * 2);
    }
    columns[size] = column;
    values[size++] = value;
    columnCount = Math.max(columnCount, column + 1);
  }

  /** Lengthens the current row by a value that no other row has, so its shared ones count less. */
  void addUnshared(float value) {
    unshared[rows] += value * value;
  }

  void endRow() {
    rowStarts[++rows] = size;
  }

  int rowStart(int row) {
    return rowStarts[row];
  }

  int column(int entry) {
    return columns[entry];
  }

  float value(int entry) {
    return values[entry];
  }

  float squaredLength(int row) {
    float sum = unshared[row];
    for (int entry = rowStarts[row]; entry < rowStarts[row + 1]; entry++) {
      sum += values[entry] * values[entry];
    }
    return sum;
  }

  @Override
  public @Nullable Affinity among(int[] hits, float weight) {
    int[] holders = new int[columnCount];
    for (int hit : hits) {
      for (int entry = rowStarts[hit]; entry < rowStarts[hit + 1]; entry++) {
        holders[columns[entry]]++;
      }
    }
    // Both by a column's number of holders.
    float[] discounts = new float[hits.length + 1];
    int[] isKept = new int[hits.length + 1];
    for (int count = 1; count <= hits.length; count++) {
      discounts[count] = discount(count, hits.length);
      isKept[count] = count > 1 && discounts[count] > 0 ? 1 : 0;
    }
    int kept = 0;
    for (int count : holders) {
      kept += isKept[count] * count;
    }
    if (kept == 0) {
      return null;
    }
    int[] starts = new int[hits.length + 1];
    int[] keptColumns = new int[kept + 1];
    float[] keptValues = new float[kept + 1];
    float[] lengths = new float[hits.length];
    int at = 0;
    for (int row = 0; row < hits.length; row++) {
      float squares = unshared[hits[row]];
      for (int entry = rowStarts[hits[row]]; entry < rowStarts[hits[row] + 1]; entry++) {
        int column = columns[entry];
        float value = values[entry] * discounts[holders[column]];
        squares += value * value;
        keptColumns[at] = column;
        keptValues[at] = value;
        at += isKept[holders[column]];
      }
      starts[row + 1] = at;
      lengths[row] = (float) Math.sqrt(squares);
    }
    scaleRows(starts, keptValues, lengths, (float) Math.sqrt(weight));
    return new SparseAffinity(new SparseMatrix(starts, keptColumns, keptValues, columnCount));
  }

  /**
   * The more results hold a column, the fewer senses it separates. Words that all results share
   * keep a trace of weight: with no others, they show that there is one sense.
   */
  private float discount(int holders, int rows) {
    if (!normalise) {
      return (float) Math.sqrt(1 - (float) holders / rows);
    }
    return (float)
        (holders == rows ? 1 / Math.sqrt(rows) : Math.sqrt(Math.sqrt(1 - (holders - 1f) / rows)));
  }

  private void scaleRows(int[] starts, float[] keptValues, float[] lengths, float scale) {
    float total = 0;
    int filled = 0;
    for (float length : lengths) {
      total += length;
      filled += length > 0 ? 1 : 0;
    }
    for (int row = 0; row < lengths.length; row++) {
      // Lengths end up at their fourth root: a result with more evidence counts a little more.
      double relativeLength = lengths[row] * filled / total;
      float factor =
          normalise ? scale * (float) Math.sqrt(Math.sqrt(relativeLength)) / lengths[row] : scale;
      for (int entry = starts[row]; entry < starts[row + 1]; entry++) {
        keptValues[entry] *= factor;
      }
    }
  }
}
