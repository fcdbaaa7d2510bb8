package org.senserank.evaluation.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.senserank.evaluation.Outcome;
import org.senserank.evaluation.html.HtmlPage;
import org.senserank.evaluation.html.LineChart;
import org.senserank.evaluation.methods.Method;
import org.senserank.evaluation.metrics.Scores;

/** The link paper's figure: ARI against the number of clusters. */
record CurvesSection(List<Method> families) implements Section {
  private static final int FEWEST = 2;
  private static final int MOST = 20;

  @Override
  public List<Method> methods() {
    return families.stream().flatMap(family -> counts().mapToObj(family::withClusters)).toList();
  }

  @Override
  public List<Sheet> write(HtmlPage page, Function<Method, Outcome> outcomes) {
    page.heading("ARI against k");
    page.paragraph(
        "Each method is asked for k clusters. STC takes k as a limit and Lingo as a wish, and a"
            + " method makes fewer where it cannot tell results apart; ari-by-k.csv has the counts.");
    LineChart chart = new LineChart("ARI by the number of clusters asked for", "k", "ARI");
    Sheet sheet = new Sheet("ari-by-k");
    List<List<Object>> rows = new ArrayList<>();
    for (Method family : families) {
      List<Scores> curve =
          counts().mapToObj(k -> outcomes.apply(family.withClusters(k)).mean()).toList();
      int best = 0;
      for (int i = 0; i < curve.size(); i++) {
        Measure.addAll(
            sheet.row().with("method", family.name()).with("k", FEWEST + i), curve.get(i));
        best = curve.get(i).ari() > curve.get(best).ari() ? i : best;
      }
      rows.add(List.of(family.name(), FEWEST + best, curve.get(best).ari()));
      chart.add(
          family.name(),
          counts().asDoubleStream().toArray(),
          curve.stream().mapToDouble(Scores::ari).toArray());
    }
    page.charts(chart);
    page.table(List.of("Method", "Best k", "ARI there"), rows);
    return List.of(sheet);
  }

  private static IntStream counts() {
    return IntStream.rangeClosed(FEWEST, MOST);
  }
}
