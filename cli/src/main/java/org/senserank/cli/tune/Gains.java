package org.senserank.cli.tune;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.senserank.cli.output.Output;
import org.senserank.cli.output.Table;
import org.senserank.evaluation.LabelledSet;

/**
 * What tuning gains: in ARI on sense-labelled sets, and in the tag score on tagged ones.
 *
 * @param sets those that have scored topics
 * @param means one for each measure, in which its sets weigh the same
 * @param mean the first of {@code means}; null if no topic is scored
 * @param better how many topics score higher than before, when they are left out of the fit
 * @param worse how many score lower
 */
record Gains(List<Row> sets, List<Row> means, @Nullable Row mean, int better, int worse) {
  enum Measure {
    @JsonProperty("ari")
    ARI("ARI", "ARI"),
    @JsonProperty("tagScore")
    TAG_SCORE("Tag score", "the tag score");

    private final String heading;
    private final String inSentence;

    Measure(String heading, String inSentence) {
      this.heading = heading;
      this.inSentence = inSentence;
    }
  }

  /**
   * One data set. A figure that was not asked for is null.
   *
   * @param before with the shipped model, or the one given
   * @param crossValidated with tuned models that did not see the topic
   * @param setLeftOut with a tuned model that did not see the set
   */
  record Row(
      String name,
      Measure measure,
      int topics,
      double before,
      @Nullable Double crossValidated,
      @Nullable Double gain,
      @Nullable Double setLeftOut) {}

  /** Each list holds one array a set, of one score a topic. */
  static Gains of(
      List<LabelledSet> sets,
      List<double[]> before,
      @Nullable List<double[]> after,
      @Nullable List<double[]> setLeftOut) {
    List<Row> rows = new ArrayList<>();
    int better = 0;
    int worse = 0;
    for (int set = 0; set < sets.size(); set++) {
      double[] old = before.get(set);
      if (old.length == 0) {
        continue;
      }
      double[] tuned = after == null ? old : after.get(set);
      rows.add(
          new Row(
              sets.get(set).name(),
              sets.get(set).experiment().isTagged() ? Measure.TAG_SCORE : Measure.ARI,
              old.length,
              mean(old),
              after == null ? null : mean(tuned),
              after == null ? null : mean(tuned) - mean(old),
              setLeftOut == null ? null : mean(setLeftOut.get(set))));
      for (int topic = 0; topic < old.length; topic++) {
        better += tuned[topic] > old[topic] ? 1 : 0;
        worse += tuned[topic] < old[topic] ? 1 : 0;
      }
    }
    List<Row> means =
        rows.stream()
            .map(Row::measure)
            .distinct()
            .sorted()
            .map(measure -> meanRow(rowsOf(measure, rows)))
            .toList();
    return new Gains(rows, means, means.isEmpty() ? null : means.get(0), better, worse);
  }

  private static List<Row> rowsOf(Measure measure, List<Row> rows) {
    return rows.stream().filter(row -> row.measure() == measure).toList();
  }

  private static Row meanRow(List<Row> rows) {
    return new Row(
        "Mean",
        rows.get(0).measure(),
        rows.stream().mapToInt(Row::topics).sum(),
        mean(rows.stream().mapToDouble(Row::before).toArray()),
        mean(rows, Row::crossValidated),
        mean(rows, Row::gain),
        mean(rows, Row::setLeftOut));
  }

  private static @Nullable Double mean(List<Row> rows, Function<Row, @Nullable Double> figure) {
    double[] values =
        rows.stream()
            .map(figure)
            .filter(Objects::nonNull)
            .mapToDouble(Double::doubleValue)
            .toArray();
    return values.length == 0 ? null : mean(values);
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).average().orElseThrow();
  }

  /** A table for each measure, or JSON. */
  void print(Output output) {
    if (output.isJson()) {
      output.printJson(this);
      return;
    }
    for (Row each : means) {
      if (!each.equals(mean)) {
        output.line();
      }
      output.print(table(each));
    }
  }

  private Table table(Row meanRow) {
    List<String> header =
        List.of(
            "Data set",
            "Topics",
            meanRow.measure().heading + " before",
            "Cross-validated",
            "Gain",
            "Set left out");
    int columns = meanRow.setLeftOut() == null ? header.size() - 1 : header.size();
    Table table = new Table(header.subList(0, columns));
    List<Row> shown = new ArrayList<>(rowsOf(meanRow.measure(), sets));
    if (shown.size() > 1) {
      shown.add(meanRow);
    }
    for (Row row : shown) {
      @Nullable Object[] cells = {
        row.name(), row.topics(), row.before(), row.crossValidated(), row.gain(), row.setLeftOut()
      };
      table.row(Arrays.copyOf(cells, columns));
    }
    return table;
  }

  /** Sentences that each start with a space; empty without cross-validation. */
  String verdict() {
    List<String> changes = new ArrayList<>();
    boolean gains = false;
    for (Row each : means) {
      Double gain = each.gain();
      if (gain != null) {
        changes.add(
            String.format(Locale.ROOT, "%s changes by %+.3f", each.measure().inSentence, gain));
        gains |= gain > 0;
      }
    }
    return changes.isEmpty()
        ? ""
        : String.format(
            Locale.ROOT,
            " On topics left out of the fit, %s: %d score higher and %d lower.%s",
            String.join(" and ", changes),
            better,
            worse,
            gains ? "" : " The model before serves this data as well.");
  }
}
