package org.senserank.benchmarks.report;

import java.util.Locale;
import org.apache.commons.math3.stat.StatUtils;

/** Summarises measurements, and writes them for a table. */
public final class Figures {
  private Figures() {}

  public static double median(double[] values) {
    return StatUtils.percentile(values, 50);
  }

  /** A fraction to about three digits; nothing for NaN; anything else as it is. */
  public static String text(Object value) {
    if (value instanceof Double number) {
      if (number.isNaN()) {
        return "";
      }
      double size = Math.abs(number);
      return String.format(Locale.ROOT, size < 10 ? "%.2f" : size < 100 ? "%.1f" : "%,.0f", number);
    }
    return value instanceof Number whole
        ? String.format(Locale.ROOT, "%,d", whole.longValue())
        : value.toString();
  }

  public static String times(double ratio) {
    return text(ratio) + "x";
  }
}
