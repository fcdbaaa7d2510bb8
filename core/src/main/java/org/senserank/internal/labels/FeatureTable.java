package org.senserank.internal.labels;

import com.google.common.collect.ObjectArrays;
import org.senserank.internal.math.Dense;
import org.senserank.internal.math.Network;

/** A network's inputs for some candidates: a row each, and a column for each feature. */
@SuppressWarnings("EnumOrdinal") // The order of the features is part of the model file's format.
public final class FeatureTable<F extends Enum<F>> {
  private final float[][] columns;
  private final float[] listInputs;
  private final int rows;

  /**
   * An empty table.
   *
   * @param listInputs the further inputs that all rows share
   */
  FeatureTable(int features, int rows, float[] listInputs) {
    this(new float[features][rows], rows, listInputs);
  }

  private FeatureTable(float[][] columns, int rows, float[] listInputs) {
    this.columns = columns;
    this.rows = rows;
    this.listInputs = listInputs;
  }

  /** This table with a column for the next feature. */
  FeatureTable<F> with(float[] column) {
    return new FeatureTable<>(ObjectArrays.concat(columns, column), rows, listInputs);
  }

  /** This table with each column's mean taken out. */
  public FeatureTable<F> centred() {
    float[][] centred = new float[columns.length][];
    for (int column = 0; column < centred.length; column++) {
      float mean = Dense.mean(columns[column]);
      float[] values = columns[column].clone();
      for (int row = 0; row < values.length; row++) {
        values[row] -= mean;
      }
      centred[column] = values;
    }
    return new FeatureTable<>(centred, rows, listInputs);
  }

  void set(int row, F feature, float value) {
    columns[feature.ordinal()][row] = value;
  }

  void set(int row, F feature, boolean value) {
    columns[feature.ordinal()][row] = value ? 1 : 0;
  }

  void addIf(boolean condition, int row, F feature, float amount) {
    columns[feature.ordinal()][row] += condition ? amount : 0;
  }

  float get(int row, F feature) {
    return columns[feature.ordinal()][row];
  }

  /** Copies all that a row of another table has. */
  void copy(FeatureTable<F> source, int sourceRow, int row) {
    for (int column = 0; column < source.columns.length; column++) {
      columns[column][row] = source.columns[column][sourceRow];
    }
  }

  float[] predict(Network network) {
    return predict(network, rows);
  }

  /** The network's output for so many of the first rows. */
  float[] predict(Network network, int firstRows) {
    return network.predict(columns, listInputs, firstRows);
  }

  /** One row's inputs, for fitting. */
  public float[] inputs(int row) {
    float[] inputs = new float[columns.length + listInputs.length];
    for (int column = 0; column < columns.length; column++) {
      inputs[column] = columns[column][row];
    }
    System.arraycopy(listInputs, 0, inputs, columns.length, listInputs.length);
    return inputs;
  }
}
