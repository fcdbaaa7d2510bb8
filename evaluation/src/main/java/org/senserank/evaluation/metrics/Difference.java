package org.senserank.evaluation.metrics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.inference.TTest;
import org.apache.commons.math3.util.MathArrays;

/**
 * How far one method is above another on the same topics.
 *
 * @param p of the two-sided paired t-test; NaN for a single topic
 */
public record Difference(Estimate gain, double p) {
  /** Takes each method's value for each topic. */
  public static Difference of(double[] values, double[] baseline) {
    double[] gains = MathArrays.ebeSubtract(values, baseline);
    double p;
    if (gains.length < 2) {
      p = Double.NaN;
    } else if (Arrays.stream(gains).allMatch(gain -> gain == 0)) {
      p = 1;
    } else {
      p = new TTest().tTest(0, gains);
    }
    return new Difference(Estimate.of(gains), p);
  }

  /** The same differences with Holm's correction for having tested them all. */
  public static List<Difference> holm(List<Difference> family) {
    List<Integer> byP =
        IntStream.range(0, family.size())
            .boxed()
            .sorted(Comparator.comparingDouble(test -> family.get(test).p()))
            .toList();
    List<Difference> corrected = new ArrayList<>(family);
    double floor = 0;
    for (int place = 0; place < byP.size(); place++) {
      Difference test = family.get(byP.get(place));
      floor = Math.max(floor, Math.min(1, test.p() * (family.size() - place)));
      corrected.set(byP.get(place), new Difference(test.gain(), floor));
    }
    return corrected;
  }
}
