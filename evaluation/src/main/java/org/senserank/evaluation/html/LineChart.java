package org.senserank.evaluation.html;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import org.jsoup.nodes.Element;

/** Lines on linear axes, drawn as inline SVG with a legend. */
public final class LineChart {
  private static final int WIDTH = 440;
  private static final int HEIGHT = 310;
  private static final int LEFT = 64;
  private static final int RIGHT = WIDTH - 20;
  private static final int TOP = 12;
  private static final int BOTTOM = HEIGHT - 46;
  private static final int MOST_MARKERS = 20;

  @SuppressWarnings("ArrayRecordComponent") // Private copies, never compared.
  private record Series(String name, LineStyle style, double[] x, double[] y, int ring) {}

  private static final int NO_RING = -1;

  private final String title;
  private final String xLabel;
  private final String yLabel;
  private final List<Series> lines = new ArrayList<>();

  public LineChart(String title, String xLabel, String yLabel) {
    this.title = title;
    this.xLabel = xLabel;
    this.yLabel = yLabel;
  }

  /**
   * Adds a line through these points. Points that are not finite are left out.
   *
   * @param style from 0; equal numbers look alike in every chart
   */
  public void add(String name, int style, double[] x, double[] y) {
    add(name, style, x, y, NO_RING);
  }

  /** The same, with a ring around the point at position {@code ring}, if there is one. */
  public void add(String name, int style, double[] x, double[] y, int ring) {
    if (x.length != y.length) {
      throw new IllegalArgumentException(x.length + " x values for " + y.length + " y values");
    }
    lines.add(new Series(name, new LineStyle(style), x.clone(), y.clone(), ring));
  }

  boolean isEmpty() {
    return lines.isEmpty();
  }

  Element toFigure() {
    Element figure = new Element("figure");
    figure.appendElement("figcaption").text(title);
    Element svg = figure.appendElement("svg").attr("role", "img").attr("aria-label", title);
    svg.attr("viewBox", "0 0 " + WIDTH + " " + HEIGHT);
    Axis x = axis(Series::x);
    Axis y = axis(Series::y);
    drawAxes(svg, x, y);
    Element legend = figure.appendElement("ul").addClass("legend");
    for (Series line : lines) {
      draw(line, line.style().pen(svg), x, y);
      Element entry = legend.appendElement("li");
      Element pen = line.style().pen(entry.appendElement("svg").attr("viewBox", "0 0 32 10"));
      pen.appendElement("polyline").attr("points", "0,5 32,5");
      pen.appendElement("path").attr("d", line.style().markerAt("16,5"));
      entry.appendText(line.name());
    }
    return figure;
  }

  private Axis axis(Function<Series, double[]> values) {
    return Axis.covering(lines.stream().map(values).flatMapToDouble(DoubleStream::of).toArray());
  }

  private void drawAxes(Element svg, Axis x, Axis y) {
    for (BigDecimal tick : x.ticks()) {
      label(svg, tick.toPlainString(), across(x, tick.doubleValue()), BOTTOM + 18, "middle");
    }
    for (BigDecimal tick : y.ticks()) {
      double height = down(y, tick.doubleValue());
      svg.appendElement("polyline")
          .addClass("grid")
          .attr("points", point(LEFT, height) + " " + point(RIGHT, height));
      label(svg, tick.toPlainString(), LEFT - 8, height + 4, "end");
    }
    label(svg, xLabel, (LEFT + RIGHT) / 2.0, HEIGHT - 6, "middle");
    label(svg, yLabel, -(TOP + BOTTOM) / 2.0, 12, "middle").attr("transform", "rotate(-90)");
  }

  private static void draw(Series line, Element pen, Axis x, Axis y) {
    pen.appendElement("title").text(line.name());
    StringJoiner points = new StringJoiner(" ");
    StringBuilder markers = new StringBuilder();
    int markerStep = 1 + (line.x().length - 1) / MOST_MARKERS;
    for (int i = 0; i < line.x().length; i++) {
      if (Double.isFinite(line.x()[i]) && Double.isFinite(line.y()[i])) {
        double across = across(x, line.x()[i]);
        double down = down(y, line.y()[i]);
        points.add(point(across, down));
        if (i % markerStep == 0) {
          markers.append(line.style().markerAt(point(across, down)));
        }
        if (i == line.ring()) {
          pen.appendElement("circle").attr("r", "8").attr("cx", px(across)).attr("cy", px(down));
        }
      }
    }
    pen.appendElement("polyline").attr("points", points.toString());
    pen.appendElement("path").attr("d", markers.toString());
  }

  private static Element label(Element svg, String text, double x, double y, String anchor) {
    return svg.appendElement("text")
        .attr("x", px(x))
        .attr("y", px(y))
        .attr("text-anchor", anchor)
        .text(text);
  }

  private static double across(Axis x, double value) {
    return LEFT + (RIGHT - LEFT) * x.place(value);
  }

  private static double down(Axis y, double value) {
    return BOTTOM - (BOTTOM - TOP) * y.place(value);
  }

  private static String point(double x, double y) {
    return px(x) + "," + px(y);
  }

  private static String px(double pixels) {
    return String.format(Locale.ROOT, "%.1f", pixels);
  }
}
