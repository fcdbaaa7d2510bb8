package org.senserank.cli.tune;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.senserank.cli.output.Table;
import org.senserank.evaluation.LabelledSet;

/**
 * What tuning gains, in ARI.
 *
 * @param mean of the sets, each weighing the same
 * @param better how many topics score higher than before, when they are left out of the fit
 * @param worse how many score lower
 */
record Gains(List<Row> sets, Row mean, int better, int worse) {
  /**
   * One data set.
   *
   * @param before with the shipped model, or the one given
   * @param crossValidated with tuned models that did not see the topic
   * @param setLeftOut with a tuned model that did not see the set; null unless asked for
   */
  record Row(
      String name,
      int topics,
      double before,
      double crossValidated,
      double gain,
      @Nullable Double setLeftOut) {}

  /** Each list holds one array a set, of one ARI a topic. */
  static Gains of(
      List<LabelledSet> sets,
      List<double[]> before,
      List<double[]> after,
      @Nullable List<double[]> setLeftOut) {
    List<Row> rows = new ArrayList<>();
    int better = 0;
    int worse = 0;
    for (int set = 0; set < sets.size(); set++) {
      double[] old = before.get(set);
      double[] tuned = after.get(set);
      rows.add(
          new Row(
              sets.get(set).name(),
              old.length,
              mean(old),
              mean(tuned),
              mean(tuned) - mean(old),
              setLeftOut == null ? null : mean(setLeftOut.get(set))));
      for (int topic = 0; topic < old.length; topic++) {
        better += tuned[topic] > old[topic] ? 1 : 0;
        worse += tuned[topic] < old[topic] ? 1 : 0;
      }
    }
    Row mean =
        new Row(
            "Mean",
            rows.stream().mapToInt(Row::topics).sum(),
            mean(rows, Row::before),
            mean(rows, Row::crossValidated),
            mean(rows, Row::gain),
            setLeftOut == null
                ? null
                : mean(setLeftOut.stream().mapToDouble(Gains::mean).toArray()));
    return new Gains(rows, mean, better, worse);
  }

  private static double mean(List<Row> rows, ToDoubleFunction<Row> figure) {
    return mean(rows.stream().mapToDouble(figure).toArray());
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).average().orElseThrow();
  }

  Table table() {
    List<String> header =
        List.of("Data set", "Topics", "ARI before", "Cross-validated", "Gain", "Set left out");
    int columns = mean.setLeftOut() == null ? header.size() - 1 : header.size();
    Table table = new Table(header.subList(0, columns));
    List<Row> shown = new ArrayList<>(sets);
    if (sets.size() > 1) {
      shown.add(mean);
    }
    for (Row row : shown) {
      @Nullable Object[] cells = {
        row.name(), row.topics(), row.before(), row.crossValidated(), row.gain(), row.setLeftOut()
      };
      table.row(Arrays.copyOf(cells, columns));
    }
    return table;
  }

  String verdict() {
    return String.format(
        Locale.ROOT,
        "On topics left out of the fit, ARI changes by %+.3f: %d score higher and %d lower.%s",
        mean.gain(),
        better,
        worse,
        mean.gain() > 0 ? "" : " The model before serves this data as well.");
  }
}
