package org.senserank.evaluation.report;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.senserank.evaluation.metrics.Scores;

/** One column of {@link Scores}. */
record Measure(String title, ToDoubleFunction<Scores> value) {
  /** The task's four measures of agreement. ARI leads, so that a narrow screen shows it. */
  static final List<Measure> AGREEMENT =
      List.of(
          new Measure("ARI", Scores::ari),
          new Measure("F1", Scores::f1),
          new Measure("RI", Scores::ri),
          new Measure("Jaccard", Scores::jaccard));

  /** The same in the task's order, which files keep. */
  static final List<Measure> IN_FILES =
      List.of(AGREEMENT.get(1), AGREEMENT.get(2), AGREEMENT.get(0), AGREEMENT.get(3));

  static final Measure CLUSTERS = new Measure("Clusters", Scores::clusters);

  /** A table's header: this heading, then the four measures. */
  static List<String> headerAfter(String first) {
    return Stream.concat(Stream.of(first), AGREEMENT.stream().map(Measure::title)).toList();
  }

  String key() {
    return title.toLowerCase(Locale.ROOT);
  }

  /** Adds all five to the sheet's last row. */
  static void addAll(Sheet sheet, Scores scores) {
    IN_FILES.forEach(measure -> sheet.with(measure.key(), measure.value.applyAsDouble(scores)));
    sheet.with(CLUSTERS.key(), scores.clusters());
  }
}
