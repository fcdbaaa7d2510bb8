// "Why this cluster", from the component's debug output.

import { colour, html, percent, svg } from "./dom.js";

const GRAPH = { width: 360, height: 210, marginX: 44, marginY: 24 };
const LAYOUT_STEPS = 300;
const SHOWN_TERMS = 8;

function bars(rows, format) {
  const row = ([name, share]) => [
    html("dt", {}, name),
    html(
      "dd",
      {},
      html("span", { class: "track" }, html("span", { style: { width: percent(share) } })),
      html("span", { class: "size" }, format(share)),
    ),
  ];
  return html("dl", { class: "bars" }, rows.flatMap(row));
}

/** d3 seeds its own layout, so a cluster always gets the same picture. */
function layOut(nodes, links) {
  d3.forceSimulation(nodes)
    .force("link", d3.forceLink(links).id((node) => node.word).distance(70))
    .force("apart", d3.forceManyBody().strength(-260))
    .force("labels", d3.forceCollide(36))
    .force("x", d3.forceX().strength(0.06))
    .force("y", d3.forceY().strength(0.14))
    .stop()
    .tick(LAYOUT_STEPS);
  const fit = (axis, size, margin) => {
    const scale = d3.scaleLinear(d3.extent(nodes, (node) => node[axis]), [margin, size - margin]);
    nodes.forEach((node) => (node[axis] = scale(node[axis])));
  };
  fit("x", GRAPH.width, GRAPH.marginX);
  fit("y", GRAPH.height, GRAPH.marginY);
}

function termGraph({ terms, termGraph }) {
  const nodes = Object.entries(terms).map(([word, weight]) => ({ word, weight }));
  const links = termGraph.map(({ from, to, sentences }) => ({ source: from, target: to, sentences }));
  const pairs = termGraph.map(({ from, to }) => `${from} and ${to}`).join(", ") || "none";
  layOut(nodes, links);
  const line = ({ source, target, sentences }) =>
    svg("line", {
      x1: source.x,
      y1: source.y,
      x2: target.x,
      y2: target.y,
      "stroke-width": Math.min(5, sentences),
    });
  const radius = (node) => 3 + 6 * node.weight;
  return svg(
    "svg",
    {
      viewBox: `0 0 ${GRAPH.width} ${GRAPH.height}`,
      role: "img",
      "aria-label": `Terms that share sentences: ${pairs}`,
    },
    links.map(line),
    nodes.map((node) => svg("circle", { cx: node.x, cy: node.y, r: radius(node) })),
    nodes.map((node) => svg("text", { x: node.x, y: node.y - radius(node) - 4 }, node.word)),
  );
}

function explanation(evidence) {
  const part = (heading, content) => html("div", {}, html("h3", {}, heading), content);
  const terms = Object.entries(evidence.terms).slice(0, SHOWN_TERMS);
  const shares = Object.entries(evidence.signalShares).sort((a, b) => b[1] - a[1]);
  return html(
    "div",
    { class: "evidence" },
    terms.length > 0 && part("Terms", bars(terms, (weight) => weight.toFixed(2))),
    part("Signals", bars(shares, (share) => `${Math.round(100 * share)}%`)),
    terms.length > 0 && part("Terms that share sentences", termGraph(evidence)),
  );
}

export function whyPanel(cluster) {
  return html(
    "section",
    { class: "why card", style: { "--colour": colour(cluster.index) } },
    html("h2", { class: "dotted" }, "Why this cluster"),
    cluster.stray
      ? html("p", {}, "These results share too little with any sense, or with each other.")
      : explanation(cluster.evidence),
  );
}
