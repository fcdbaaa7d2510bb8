package org.senserank.evaluation.report;

import static org.senserank.evaluation.html.HtmlPage.decimal;

import java.util.Locale;
import org.jsoup.nodes.Element;
import org.senserank.evaluation.metrics.Difference;
import org.senserank.evaluation.metrics.Estimate;

/** How estimates and tests look in a table. */
final class Cells {
  private static final double SIGNIFICANT = 0.05;
  private static final double SMALLEST_P = 0.001;

  private Cells() {}

  static Element of(Estimate estimate) {
    return withAside("span", decimal(estimate.mean()), interval(estimate));
  }

  /** A difference in bold if it is significant. */
  static Element of(Difference difference) {
    return withAside(
        difference.p() < SIGNIFICANT ? "b" : "span",
        signed(difference.gain().mean()),
        interval(difference.gain()) + ", " + p(difference));
  }

  static Element count(Estimate clusters) {
    return withAside(
        "span",
        String.format(Locale.ROOT, "%.1f", clusters.mean()),
        String.format(Locale.ROOT, "%.1f to %.1f", clusters.low(), clusters.high()));
  }

  static String interval(Estimate estimate) {
    return decimal(estimate.low()) + " to " + decimal(estimate.high());
  }

  static String signed(double value) {
    String text = decimal(value);
    return text.startsWith("-") ? text : "+" + text;
  }

  static String p(Difference difference) {
    return difference.p() < SMALLEST_P ? "p < " + SMALLEST_P : "p = " + decimal(difference.p());
  }

  private static Element withAside(String tag, String figure, String aside) {
    Element cell = new Element("span");
    cell.appendElement(tag).text(figure);
    cell.appendText(" ").appendElement("small").text(aside);
    return cell;
  }
}
