// One query under five methods, beside its gold senses if it has any.

import { colour, count, html, percent } from "./dom.js";
import { titleOf } from "./results.js";
import * as server from "./server.js";

const TIMED_RUNS = 3;

const without = (...signals) =>
  Object.fromEntries(signals.map((signal) => [`clustering.weight.${signal}`, 0]));

const METHODS = [
  { name: "Content only", hint: "Terms and topics", params: without("rank", "site", "links") },
  { name: "Links only", hint: "Links, rank and site", params: without("terms", "topics") },
  { name: "Fused", hint: "All signals", params: {} },
  { name: "Lingo", hint: "Carrot2", params: { "clustering.algorithm": "Lingo" } },
  { name: "STC", hint: "Carrot2", params: { "clustering.algorithm": "STC" } },
];

/** In turns, so that no method's time includes another's work or gains from a warmer Solr. */
async function runAll({ q, plan }) {
  const runs = METHODS.map((method) => ({ ...method, clusters: [] }));
  for (let round = 0; round < TIMED_RUNS; round++) {
    for (const run of runs.filter((each) => !each.error)) {
      try {
        const { clusters, millis } = await server.cluster(plan, run.params);
        Object.assign(run, { clusters, millis: Math.min(millis, run.millis ?? millis) });
        run.ari ??= plan.gold && (await server.score(q, clusters)).ari;
      } catch (error) {
        run.error = error.message;
      }
    }
  }
  return runs;
}

/** A cluster's size as a bar, in the colours of its results' gold senses. */
function mixBar(cluster, { senseOf, largest }) {
  const mix = d3.sort(d3.rollups(cluster.docs, (ids) => ids.length, senseOf), ([sense]) => sense);
  const piece = ([sense, size]) =>
    html("span", { style: { "--colour": colour(sense), width: percent(size / largest) } });
  return html("span", { class: "mix" }, mix.map(piece));
}

function clusterRow(cluster, context) {
  const title = (id) =>
    html("li", { class: "dotted", style: { "--colour": colour(context.senseOf(id)) } }, context.titles.get(id) ?? id);
  return html(
    "details",
    {},
    html(
      "summary",
      {},
      html("span", { class: "label" }, cluster.label),
      html("span", { class: "size" }, cluster.docs.length),
      mixBar(cluster, context),
    ),
    html("ul", {}, cluster.docs.map(title)),
  );
}

function column({ name, hint, clusters, millis, ari, error }, context) {
  const figure = (value, unit) => html("span", {}, html("b", {}, value), ` ${unit}`);
  const senses = clusters.filter((cluster) => !cluster.stray).length;
  return html(
    "section",
    { class: "method card" },
    html("h2", {}, name),
    html("p", { class: "hint" }, hint),
    error ? html("p", { role: "alert" }, error) : html("p", { class: "hint" }, count(senses, "group")),
    html(
      "p",
      { class: "figures" },
      ari != null && figure(d3.format(".2f")(ari), "ARI"),
      millis != null && figure(millis, "ms"),
    ),
    clusters.map((cluster) => clusterRow(cluster, context)),
  );
}

export async function compareView(search, collection) {
  const { gold } = search.plan;
  const columns = gold ? [{ name: "Gold senses", hint: "From the labels", clusters: gold }] : [];
  columns.push(...(await runAll(search)));
  const senses = new Map((gold ?? []).flatMap(({ docs }, i) => docs.map((id) => [id, i])));
  const context = {
    senseOf: (id) => senses.get(id),
    titles: new Map(search.docs.map((doc) => [doc.id, titleOf(doc)])),
    largest: d3.max(columns.flatMap((each) => each.clusters), (cluster) => cluster.docs.length),
  };
  return html(
    "div",
    {},
    html(
      "p",
      { class: "hint" },
      gold && "Colours are the gold senses. ARI is 1 for a perfect match and 0 for chance. ",
      `Times are Solr's for the whole request, the best of ${TIMED_RUNS}; they fall as it warms up. `,
      `The pages are ${collection.description} `,
      !collection.hasLinks && "They came with no links.",
    ),
    html("div", { class: "methods" }, columns.map((each) => column(each, context))),
  );
}
