package org.senserank.evaluation.report;

import static org.senserank.evaluation.html.HtmlPage.decimal;

import java.util.Locale;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.senserank.evaluation.metrics.Difference;
import org.senserank.evaluation.metrics.Estimate;

/** How estimates and tests look in a table. */
final class Cells {
  static final String TEST =
      "Under each difference stand the 95% interval and the p of a two-sided paired t-test over"
          + " topics. Bold is p < 0.05.";

  private static final double SMALLEST_P = 0.001;

  private static final Pattern AFTER_COMMA = Pattern.compile("(?<=,) ");

  private Cells() {}

  static Element of(Estimate estimate) {
    return withAside("span", decimal(estimate.mean()), interval(estimate));
  }

  /** A difference in bold if it is significant. */
  static Element of(Difference difference) {
    return withAside(
        difference.isSignificant() ? "b" : "span",
        signed(difference.gain().mean()) + (difference.isLostToCorrection() ? "†" : ""),
        evidence(difference, ""));
  }

  /** The interval, after its name, and p. */
  static String evidence(Difference difference, String intervalName) {
    return Double.isNaN(difference.p())
        ? "one topic allows no test"
        : intervalName + interval(difference.gain()) + ", " + p(difference);
  }

  static Element count(Estimate clusters) {
    return withAside(
        "span",
        String.format(Locale.ROOT, "%.1f", clusters.mean()),
        String.format(Locale.ROOT, "%.1f to %.1f", clusters.low(), clusters.high()));
  }

  private static String interval(Estimate estimate) {
    return decimal(estimate.low()) + " to " + decimal(estimate.high());
  }

  static String signed(double value) {
    String text = decimal(value);
    return text.startsWith("-") ? text : "+" + text;
  }

  private static String p(Difference difference) {
    return difference.p() < SMALLEST_P ? "p < " + SMALLEST_P : "p = " + decimal(difference.p());
  }

  private static Element withAside(String tag, String figure, String aside) {
    Element cell = new Element("span");
    cell.appendElement(tag).text(figure);
    Element small = cell.appendText(" ").appendElement("small");
    for (String unbroken : AFTER_COMMA.split(aside, -1)) {
      small.appendElement("span").text(unbroken);
      small.appendText(" ");
    }
    return cell;
  }
}
