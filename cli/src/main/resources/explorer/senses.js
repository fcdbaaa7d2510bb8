// The main view: the senses as a treemap and a list, beside the results.

import { colour, html, percent } from "./dom.js";
import { resultList } from "./results.js";
import { hrefOf } from "./state.js";
import { whyPanel } from "./why.js";

const MAP = { width: 360, height: 270 };

/** It repeats the list, so keyboards and screen readers skip it. */
function treemap(clusters, chosen, hrefTo) {
  const root = d3.hierarchy({ children: clusters }).sum((cluster) => cluster.size ?? 0);
  d3.treemap().tile(d3.treemapSquarify.ratio(1)).size([MAP.width, MAP.height]).paddingInner(3)(root);
  const tile = ({ data: cluster, x0, y0, x1, y1 }) =>
    html(
      "a",
      {
        href: hrefTo(cluster),
        tabindex: -1,
        title: `${cluster.label} (${cluster.size})`,
        class: chosen && cluster !== chosen && "faded",
        style: {
          "--colour": colour(cluster.index),
          left: percent(x0 / MAP.width),
          top: percent(y0 / MAP.height),
          width: percent((x1 - x0) / MAP.width),
          height: percent((y1 - y0) / MAP.height),
        },
      },
      html("span", {}, html("b", {}, cluster.label), cluster.size),
    );
  return html("div", { class: "treemap", "aria-hidden": true }, root.leaves().map(tile));
}

function senseList({ q, found, clusters }, chosen, hrefTo) {
  const row = (id, href, current, dot, label, size) =>
    html(
      "li",
      {},
      html(
        "a",
        { id, href, "aria-current": current, style: { "--colour": dot } },
        html("span", { class: "label dotted" }, label),
        html("span", { class: "size" }, size),
      ),
    );
  return html(
    "ul",
    { class: "senses" },
    row("all-results", hrefOf({ q }), !chosen, "var(--text)", "All results", found),
    clusters.map((each, i) =>
      row(`sense-${i + 1}`, hrefTo(each), each === chosen, colour(each.index), each.label, each.size),
    ),
  );
}

export async function sensesView(search, state) {
  const { q, clusters } = search;
  const chosen = state.sense ? clusters[state.sense - 1] : undefined;
  const hrefTo = (cluster) =>
    hrefOf({ q, sense: cluster === chosen ? null : clusters.indexOf(cluster) + 1 });
  return html(
    "div",
    { class: "explore" },
    html(
      "nav",
      { "aria-label": "Senses" },
      treemap(clusters, chosen, hrefTo),
      senseList(search, chosen, hrefTo),
    ),
    html("div", {}, chosen && whyPanel(chosen), await resultList(search, chosen, state)),
  );
}
