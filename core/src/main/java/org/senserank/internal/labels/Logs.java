package org.senserank.internal.labels;

/** Logarithms for features. */
final class Logs {
  /** The model was fitted to lists of up to this length, and must not extrapolate past it. */
  static final int FITTED_LIST_SIZE = 100;

  private Logs() {}

  static float of(float value) {
    return (float) Math.log(value);
  }

  /** The logarithm of a list's length, as far as the model knows such lengths. */
  static float ofCount(float results) {
    return of(Math.min(FITTED_LIST_SIZE, results));
  }

  /** The logarithm of 1 plus a number of results, scaled down if the list is longer than that. */
  static float ofPart(int results, int listSize) {
    return of(1 + results * Math.min(1, (float) FITTED_LIST_SIZE / listSize));
  }
}
