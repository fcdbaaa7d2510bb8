package org.senserank.internal.signals;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.senserank.internal.math.Affinity;
import org.senserank.internal.math.RowSums;
import org.senserank.internal.math.SparseAffinity;
import org.senserank.internal.math.SparseMatrix;

/** Rows in which few columns are set, such as a result's terms or links. Filled row by row. */
final class SparseFeatures implements Features {

  private final boolean normalise;
  private final int[] rowStarts;
  private int rows;
  private int columnCount;
  private int size;
  private int[] columns;
  private float[] values;
  private @Nullable RowSums scratch;

  /**
   * Makes room for the rows.
   *
   * @param normalise whether the rows' lengths vary, and are to be evened out
   */
  SparseFeatures(int rows, int expectedValues, boolean normalise) {
    this.normalise = normalise;
    rowStarts = new int[rows + 1];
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

  /** Of two rows, once all rows are filled. */
  float dot(int a, int b) {
    if (scratch == null) {
      scratch = new RowSums(columnCount);
    }
    for (int entry = rowStarts[a]; entry < rowStarts[a + 1]; entry++) {
      scratch.add(columns[entry], values[entry]);
    }
    float sum = 0;
    for (int entry = rowStarts[b]; entry < rowStarts[b + 1]; entry++) {
      sum += scratch.sum(columns[entry]) * values[entry];
    }
    scratch.clear();
    return sum;
  }

  /** Multiplies each column by its factor, and drops those whose factor is 0. */
  void scaleColumns(float[] factors) {
    int entry = 0;
    size = 0;
    for (int row = 1; row <= rows; row++) {
      for (; entry < rowStarts[row]; entry++) {
        if (factors[columns[entry]] > 0) {
          values[size] = values[entry] * factors[columns[entry]];
          columns[size++] = columns[entry];
        }
      }
      rowStarts[row] = size;
    }
  }

  @Override
  public @Nullable Affinity among(int[] hits, float weight) {
    int[] holders = new int[columnCount];
    for (int hit : hits) {
      for (int entry = rowStarts[hit]; entry < rowStarts[hit + 1]; entry++) {
        holders[columns[entry]]++;
      }
    }
    float[] discounts = new float[columnCount];
    int kept = 0;
    for (int column = 0; column < columnCount; column++) {
      discounts[column] = discount(holders[column], hits.length);
      kept += discounts[column] > 0 ? holders[column] : 0;
    }
    if (kept == 0) {
      return null;
    }
    SparseMatrix factor = new SparseMatrix(hits.length, kept);
    int[] keptStarts = factor.starts;
    int at = 0;
    for (int row = 0; row < hits.length; row++) {
      for (int entry = rowStarts[hits[row]]; entry < rowStarts[hits[row] + 1]; entry++) {
        float discount = discounts[columns[entry]];
        if (discount > 0) {
          factor.columns[at] = columns[entry];
          factor.values[at++] = values[entry] * discount;
        }
      }
      keptStarts[row + 1] = at;
    }
    scaleRows(factor, Math.sqrt(weight));
    return new SparseAffinity(factor, columnCount);
  }

  /**
   * A column that one result holds joins nothing, and one that nearly all hold parts nothing. Words
   * that all results share keep a trace of weight: with no others, they show that there is one
   * sense.
   */
  private float discount(int holders, int rows) {
    return holders < 2 ? 0 : (float) Math.sqrt(1 - (holders - (normalise ? 1f : 0f)) / rows);
  }

  private void scaleRows(SparseMatrix factor, double scale) {
    double[] lengths = new double[factor.rows()];
    double total = 0;
    int filled = 0;
    for (int row = 0; normalise && row < lengths.length; row++) {
      lengths[row] = Math.sqrt(factor.squaredLength(row));
      total += lengths[row];
      filled += lengths[row] > 0 ? 1 : 0;
    }
    double mean = total / Math.max(1, filled);
    for (int row = 0; row < lengths.length; row++) {
      // Lengths end up at their fourth root: a result with more evidence counts a little more.
      double divisor =
          lengths[row] > 0 ? lengths[row] / Math.sqrt(Math.sqrt(lengths[row] / mean)) : 1;
      factor.scaleRow(row, (float) (scale / divisor));
    }
  }
}
