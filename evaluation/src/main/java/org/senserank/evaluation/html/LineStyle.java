package org.senserank.evaluation.html;

import java.util.List;
import org.jsoup.nodes.Element;

/** How a line looks. The first 18 differ in marker or dashes, so none needs its colour. */
record LineStyle(int number) {
  /** Okabe and Ito's colours, which colour-blind readers tell apart. */
  private static final List<String> COLOURS =
      List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555");

  /** A disc, a square, a triangle, a diamond, a triangle on its point, and a cross. */
  private static final List<String> MARKERS =
      List.of(
          "m-3.3 0a3.3 3.3 0 1 0 6.6 0a3.3 3.3 0 1 0-6.6 0",
          "m-3-3h6v6h-6z",
          "m0-4.5l4.3 7.5h-8.6z",
          "m0-4.6l4.2 4.6-4.2 4.6-4.2-4.6z",
          "m0 4.5l4.3-7.5h-8.6z",
          "m-1.2-4.5h2.4v3.3h3.3v2.4h-3.3v3.3h-2.4v-3.3h-3.3v-2.4h3.3z");

  private static final List<String> DASHES = List.of("none", "6 4", "2 3");

  /** Adds a group whose lines and markers have this style. */
  Element pen(Element svg) {
    return svg.appendElement("g")
        .addClass("line")
        .attr("color", COLOURS.get(number % COLOURS.size()))
        .attr("stroke-dasharray", DASHES.get(number / MARKERS.size() % DASHES.size()));
  }

  /** A marker around a point, as path data. */
  String markerAt(String point) {
    return "M" + point + MARKERS.get(number % MARKERS.size());
  }
}
