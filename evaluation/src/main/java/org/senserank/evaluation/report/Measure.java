package org.senserank.evaluation.report;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import org.senserank.evaluation.metrics.Scores;

/** One column of {@link Scores}. */
record Measure(String title, ToDoubleFunction<Scores> value) {
  /** The task's four measures of agreement. */
  static final List<Measure> AGREEMENT =
      List.of(
          new Measure("F1", Scores::f1),
          new Measure("RI", Scores::ri),
          new Measure("ARI", Scores::ari),
          new Measure("Jaccard", Scores::jaccard));

  static final Measure CLUSTERS = new Measure("Clusters", Scores::clusters);

  String key() {
    return title.toLowerCase(Locale.ROOT);
  }

  /** Adds all five to the sheet's last row. */
  static void addAll(Sheet sheet, Scores scores) {
    AGREEMENT.forEach(measure -> sheet.with(measure.key(), measure.value.applyAsDouble(scores)));
    sheet.with(CLUSTERS.key(), scores.clusters());
  }
}
